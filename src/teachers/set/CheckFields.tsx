import type { JSX } from "preact";
import { type Text, textIn } from "../../exercises/schema.ts";
import { Ticks } from "../../exercises/Ticks.tsx";
import type { LanguageId } from "../../languages/ids.ts";
import type { Planned } from "./plan.ts";
import type { Settled } from "./settle.ts";
import { TextField } from "./TextField.tsx";

interface Props {
  number: number;
  planned: Planned;
  settled: Settled;
  languages: LanguageId[];
  onChange(change: Partial<Planned>): void;
  onDebug(): void;
  onRemove(): void;
}

export function CheckFields(props: Props): JSX.Element {
  const { number, planned, settled, languages, onChange } = props;
  const { call, budget, advice = "" } = planned;
  const hasCall = languages.some((id) => textIn(call, id).trim());

  const tick = (key: "anyOrder" | "keptBack" | "byChecker", label: string): JSX.Element => (
    <label>
      <input
        type="checkbox"
        checked={!!planned[key]}
        onChange={({ currentTarget }) => onChange({ [key]: currentTarget.checked || undefined })}
      />{" "}
      {label}
    </label>
  );
  const line = (key: "wanted" | "given", label: string, placeholder: string): JSX.Element => (
    <label class="set-field">
      <span>{label}</span>
      <input
        value={planned[key] ?? ""}
        placeholder={placeholder}
        onInput={({ currentTarget }) => onChange({ [key]: currentTarget.value })}
      />
    </label>
  );
  const words = (label: string, text: Text, change: (text: Text) => void): JSX.Element => (
    <TextField {...{ label, text, languages }} onChange={change} />
  );

  function setBudget(typed: string): void {
    const calls = Math.min(Number(typed.replace(/\D/g, "")), Number.MAX_SAFE_INTEGER);
    onChange({ budget: calls ? { ...budget, calls } : undefined });
  }

  return (
    <fieldset class="set-check" aria-label={`Check ${number}`}>
      <span class="set-number" aria-hidden="true">
        {number}
      </span>
      <TextField
        label="Call"
        text={call}
        languages={languages}
        placeholder="subsets([1, 2, 3])"
        isCode
        onChange={(call) => onChange({ call })}
      />
      <p class="set-gave" role="status">
        {settled.gave ?? (hasCall && !settled.problem && "Running your solution…")}
      </p>
      {settled.problem && (
        <p class="alert" role="alert">
          <Ticks text={settled.problem} />
        </p>
      )}
      <div class="set-row">
        {tick("anyOrder", "Ignore order")}
        {tick("keptBack", "Keep back for marking")}
        <label>
          Budget of calls{" "}
          <input
            inputMode="numeric"
            size={9}
            placeholder="none"
            value={budget?.calls ?? ""}
            onInput={({ currentTarget }) => setBudget(currentTarget.value)}
          />
        </label>
        <span class="set-row set-end">
          <button type="button" class="tool" disabled={!hasCall} onClick={props.onDebug}>
            Debug
          </button>
          <button type="button" class="tool" onClick={props.onRemove}>
            Remove
          </button>
        </span>
      </div>
      <details>
        <summary>Advice, and calls with many right answers</summary>
        {typeof advice === "object" && "low" in advice
          ? (["low", "high", "zero"] as const).map((side) =>
              words(
                `Advice if the result is ${side === "zero" ? side : `too ${side}`}`,
                advice[side] ?? "",
                (text) => onChange({ advice: { ...advice, [side]: text } }),
              ),
            )
          : words("Advice if the result is wrong", advice, (text) =>
              onChange({ advice: text || undefined }),
            )}
        {budget &&
          words("Advice if it is over the budget", budget.advice ?? "", (text) =>
            onChange({ budget: { ...budget, advice: text } }),
          )}
        {tick("byChecker", "Accept any result that the checker accepts")}
        {(planned.byChecker || planned.wanted !== undefined) &&
          line("wanted", "It should give", "a board that holds a tour")}
        {(planned.byChecker || planned.given !== undefined) &&
          line("given", "Data for the checker, as JSON", "[5, 5]")}
      </details>
    </fieldset>
  );
}
