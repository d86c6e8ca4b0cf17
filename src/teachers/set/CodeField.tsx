import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../languages/language.ts";
import { Editor } from "../../playground/editor/Editor.tsx";

interface Props {
  label: string;
  note: string;
  language: Language;
  /** Only the first counts. Give the field a new key to replace its text. */
  source: string;
  onChange(source: string): void;
}

export function CodeField({ label, note, language, source, onChange }: Props): JSX.Element {
  const [opened] = useState({ source });
  return (
    <div class="set-field">
      <span>
        {label} <small>{note}</small>
      </span>
      <Editor {...{ label, language, opened, onChange }} onRun={() => {}} />
    </div>
  );
}
