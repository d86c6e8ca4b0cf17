import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { textIn } from "../../exercises/schema.ts";
import { Task } from "../../exercises/Task.tsx";
import { languageOf } from "../../languages/languages.ts";
import { CheckFields } from "./CheckFields.tsx";
import { CodeField } from "./CodeField.tsx";
import { CodeSection, type SectionProps } from "./CodeSection.tsx";
import type { Settled } from "./settle.ts";
import { TextField } from "./TextField.tsx";

interface Props extends SectionProps {
  settled: Settled[];
  onDebug(index: number): void;
}

export function PlanForm({ plan, settled, onChange, onDebug }: Props): JSX.Element {
  const { languages, checks, hints, checker } = plan;
  const form = useRef<HTMLDivElement>(null);

  function add(change: Parameters<typeof onChange>[0], selector: string): void {
    onChange(change);
    requestAnimationFrame(() =>
      [...(form.current?.querySelectorAll(selector) ?? [])].at(-1)?.querySelector("input")?.focus(),
    );
  }

  function addCheck(): void {
    // The next call is nearly always of the same function, under the same rules.
    const { call = "", anyOrder, byChecker, wanted } = checks.at(-1) ?? {};
    const blank = typeof call === "string" ? "" : {};
    const check = { call: blank, anyOrder, ...(byChecker && { byChecker, wanted }) };
    add({ checks: [...checks, check] }, ".set-check");
  }

  return (
    <div class="set-form" ref={form}>
      <section>
        <h2>Task</h2>
        <label class="set-field">
          <span>Title</span>
          <input
            value={plan.title}
            maxLength={150}
            onInput={({ currentTarget }) => onChange({ title: currentTarget.value })}
          />
        </label>
        <div class="set-pair">
          <TextField
            label="Task"
            text={plan.task}
            languages={languages}
            rows={7}
            placeholder="In Markdown, with `code` and **bold**. Name the function that students must write."
            onChange={(task) => onChange({ task })}
          />
          <div class="set-field">
            <span>As students will see it</span>
            <div class="prose set-preview">
              <Task markdown={textIn(plan.task, languages[0])} />
            </div>
          </div>
        </div>
      </section>
      <CodeSection {...{ plan, onChange }} />
      <section>
        <h2>Checks</h2>
        <p>List calls. What your solution returns for each becomes its expected result.</p>
        {checks.map((planned, index) => (
          <CheckFields
            key={index}
            {...{ planned, languages }}
            number={index + 1}
            settled={settled[index]}
            onChange={(change) =>
              onChange({ checks: checks.with(index, { ...planned, ...change }) })
            }
            onDebug={() => onDebug(index)}
            onRemove={() => onChange({ checks: checks.toSpliced(index, 1) })}
          />
        ))}
        <button type="button" class="tool" onClick={addCheck}>
          Add a check
        </button>
        {(checker !== undefined || checks.some(({ byChecker }) => byChecker)) && (
          <CodeField
            label="Checker"
            note="JavaScript that defines flaw(result, check), and returns what is wrong, if anything. Students can read it."
            language={languageOf({ name: "checker.js", source: "" })}
            source={checker ?? "function flaw(result, { given }) {\n  \n}\n"}
            onChange={(checker) => onChange({ checker })}
          />
        )}
      </section>
      <section>
        <h2>Hints</h2>
        <p>Students open them one at a time. Put code between backticks.</p>
        {hints.map((hint, index) => (
          <div key={index} class="set-hint">
            <TextField
              label={`Hint ${index + 1}`}
              text={hint}
              languages={languages}
              onChange={(text) => onChange({ hints: hints.with(index, text) })}
            />
            <button
              type="button"
              class="tool"
              aria-label={`Remove hint ${index + 1}`}
              onClick={() => onChange({ hints: hints.toSpliced(index, 1) })}
            >
              Remove
            </button>
          </div>
        ))}
        <button
          type="button"
          class="tool"
          onClick={() => add({ hints: [...hints, ""] }, ".set-hint")}
        >
          Add a hint
        </button>
      </section>
    </div>
  );
}
