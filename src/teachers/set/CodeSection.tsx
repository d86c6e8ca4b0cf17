import type { JSX } from "preact";
import { LANGUAGE_IDS, type LanguageId } from "../../languages/ids.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { CodeField } from "./CodeField.tsx";
import type { Plan } from "./plan.ts";

export interface SectionProps {
  plan: Plan;
  onChange(change: Partial<Plan>): void;
}

const PARTS = [
  ["starter", "What students begin with"],
  ["solution", "Never in their link or file"],
] as const;

export function CodeSection({ plan, onChange }: SectionProps): JSX.Element {
  const { languages, code } = plan;
  const toggled = (id: LanguageId): LanguageId[] =>
    LANGUAGE_IDS.filter((one) => languages.includes(one) !== (one === id));

  return (
    <section>
      <h2>Code</h2>
      <fieldset class="set-row" aria-label="Languages">
        Students may use
        {LANGUAGE_IDS.map((id) => (
          <label key={id}>
            <input
              type="checkbox"
              checked={languages.includes(id)}
              disabled={toggled(id).length === 0}
              onChange={() => onChange({ languages: toggled(id) })}
            />{" "}
            {LANGUAGES[id].name}
          </label>
        ))}
      </fieldset>
      {languages.map((id) => (
        <div key={id} class="set-pair">
          {PARTS.map(([part, note]) => (
            <CodeField
              key={part}
              label={`${LANGUAGES[id].name} ${part}`}
              note={note}
              language={LANGUAGES[id]}
              source={code[id]?.[part] ?? ""}
              onChange={(source) =>
                onChange({ code: { ...code, [id]: { starter: "", ...code[id], [part]: source } } })
              }
            />
          ))}
        </div>
      ))}
    </section>
  );
}
