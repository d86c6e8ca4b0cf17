import type { JSX } from "preact";
import { count } from "../../text/numbers.ts";
import type { Session } from "../session.ts";

export function Alerts({ session }: { session: Session }): JSX.Element {
  const { mode, fault, view, setup, send } = session;
  return (
    <div class="debugger-alerts">
      {setup.problems.length > 0 && (
        <p class="alert" role="alert">
          {setup.problems.join(" ")}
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
