import type { JSX } from "preact";
import { type Text, textIn } from "../../exercises/schema.ts";
import type { LanguageId } from "../../languages/ids.ts";
import { LANGUAGES } from "../../languages/languages.ts";

interface Props {
  label: string;
  text: Text;
  languages: LanguageId[];
  /** Without it the field is one line. */
  rows?: number;
  isCode?: boolean;
  placeholder?: string;
  onChange(text: Text): void;
}

/** One text for all of an exercise's languages, or one for each. */
export function TextField(props: Props): JSX.Element {
  const { label, text, languages, rows, isCode, placeholder, onChange } = props;
  const isSplit = typeof text !== "string" && languages.length > 1;
  const each = Object.fromEntries(languages.map((id) => [id, textIn(text, id)]));

  function field(id: LanguageId): JSX.Element {
    const shared = {
      value: each[id],
      placeholder,
      class: isCode ? "set-code" : undefined,
      spellcheck: !isCode,
      autocapitalize: isCode ? ("off" as const) : undefined,
      onInput({ currentTarget }: Event): void {
        const { value } = currentTarget as HTMLInputElement;
        onChange(typeof text === "string" ? value : { ...text, ...each, [id]: value });
      },
    };
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two
      <label key={id} class="set-field">
        <span>{isSplit ? `${label} in ${LANGUAGES[id].name}` : label}</span>
        {rows ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
      </label>
    );
  }

  return (
    <div class="set-text">
      {(isSplit ? languages : [languages[0]]).map(field)}
      {languages.length > 1 && !isSplit && (
        <button
          type="button"
          class="set-split"
          aria-label={`One for each language: ${label}`}
          onClick={() => onChange(each)}
        >
          One for each language
        </button>
      )}
    </div>
  );
}
