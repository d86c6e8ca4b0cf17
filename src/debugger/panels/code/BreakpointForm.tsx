import type { JSX, TargetedSubmitEvent } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { COMPARISONS } from "../../../runtime/execution.ts";
import type { Breakpoint } from "../../../runtime/move.ts";
import type { Session } from "../../session.ts";
import { readBreakpoint } from "./readBreakpoint.ts";
import { wordsOf } from "./wordsOf.ts";

interface Props {
  session: Session;
  line: number;
  onAdd(point: Breakpoint): void;
}

export function BreakpointForm({ session: { setup, view }, line, onAdd }: Props): JSX.Element {
  const names = useId();
  const [suggested] = useState(line);
  const [rule, setRule] = useState("always");
  const [problem, setProblem] = useState<string>();
  const words = useMemo(() => wordsOf(setup.listing), [setup.listing]);
  const numbers = [...view.stack.map(({ variables }) => variables), view.outer].flatMap((scope) =>
    Object.keys(scope).filter((name) => typeof scope[name] === "number" && words.has(name)),
  );

  function onSubmit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    const result = readBreakpoint(fields, setup.listing, {
      ...view.outer,
      ...view.stack[0]?.variables,
    });
    setProblem(typeof result === "string" ? result : undefined);
    if (typeof result !== "string") onAdd(result);
  }

  return (
    <form onSubmit={onSubmit} autocomplete="off">
      <label>
        Line <input name="line" inputMode="numeric" defaultValue={suggested} />
      </label>
      <label class="breakpoints-wide">
        Stop
        <select value={rule} onChange={(event) => setRule(event.currentTarget.value)}>
          <option value="always">every time</option>
          <option value="nth">on its nth hit</option>
          <option value="when">when a variable compares</option>
        </select>
      </label>
      {rule === "nth" && (
        <label class="breakpoints-wide">
          Hit number <input name="nth" inputMode="numeric" />
        </label>
      )}
      {rule === "when" && (
        <>
          <label>
            Variable <input name="variable" list={names} autocapitalize="off" spellcheck={false} />
          </label>
          <datalist id={names}>
            {[...new Set(numbers)].map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
          <label>
            Comparison
            <select name="comparison">
              {COMPARISONS.map((is) => (
                <option key={is}>{is}</option>
              ))}
            </select>
          </label>
          <label>
            Number <input name="value" />
          </label>
        </>
      )}
      {problem && (
        <p class="alert" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="tool tool-main">
        Add breakpoint
      </button>
    </form>
  );
}
