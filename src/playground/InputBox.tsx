import type { JSX } from "preact";
import { MAX_SOURCE_BYTES } from "../languages/source.ts";

interface Props {
  input?: string;
  onChange(input: string): void;
}

/** The program's standard input, given in advance so that every replay reads the same. */
export function InputBox({ input = "", onChange }: Props): JSX.Element {
  return (
    <div class="playground-input">
      <label class="eyebrow" for="playground-input">
        Input
      </label>
      <small id="playground-input-help">
        One line for each <code>input()</code>
      </small>
      <textarea
        id="playground-input"
        aria-describedby="playground-input-help"
        rows={3}
        maxLength={MAX_SOURCE_BYTES}
        autocapitalize="off"
        spellcheck={false}
        value={input}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}
