import type { JSX } from "preact";
import { count } from "../../text/numbers.ts";
import type { Session } from "../session.ts";

export function Alerts({ session }: { session: Session }): JSX.Element {
  const { mode, fault, missed, view, setup, send } = session;
  return (
    <div class="debugger-alerts">
      {setup.problems.length > 0 && (
        <p class="alert" role="alert">
          {setup.problems.join(" ")}
        </p>
      )}
      {missed && (
        <p class="alert" role="alert">
          {missed.to === "step" &&
            `There is no step ${count(missed.step)}: this search ends at step ${count(view.step)}.`}
          {missed.to === "solution" &&
            `There is no ${setup.totals.solution[0]} ${count(missed.nth)}: this search finds ${count(view.counters.solutions)}.`}
        </p>
      )}
      {mode === "failed" && (
        <p class="alert" role="alert">
          {fault}
          <button
            type="button"
            class="tool"
            onClick={({ currentTarget }) => {
              currentTarget.closest<HTMLElement>("[data-debugger]")?.focus();
              send({ type: "resume" });
            }}
          >
            Resume at step {count(view.step)}
          </button>
        </p>
      )}
    </div>
  );
}
