import type { JSX } from "preact";
import { count } from "../../text/numbers.ts";
import type { Session } from "../session.ts";

function whyMissed({ missed, view, setup }: Session): string[] {
  if (missed?.to === "step")
    return [
      `There is no step ${count(missed.step)}: this search ends at step ${count(view.step)}.`,
    ];
  if (missed?.to !== "solution") return [];
  return [
    `There is no ${setup.totals.solution[0]} ${count(missed.nth)}: this search finds ${count(view.counters.solutions)}.`,
  ];
}

export function Alerts({
  session,
  problems = [],
}: {
  session: Session;
  problems?: string[];
}): JSX.Element {
  const { mode, fault, view, setup, send } = session;
  const all = [...problems, ...setup.problems, ...whyMissed(session)];
  return (
    <div class="debugger-alerts">
      {all.length > 0 && (
        <p class="alert" role="alert">
          {all.join(" ")}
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
