import type { JSX } from "preact";
import type { Breakpoint } from "../../../runtime/move.ts";
import type { Session } from "../../session.ts";
import { BreakpointForm } from "./BreakpointForm.tsx";
import { describeBreakpoint } from "./describeBreakpoint.ts";
import "./breakpoints.css";

interface Props {
  session: Session;
  /** The line that the form suggests. */
  line: number;
}

export function Breakpoints({ session, line }: Props): JSX.Element {
  const { breakpoints, stoppedAt, send } = session;
  const set = (list: Breakpoint[]): void => send({ type: "breakpoints", breakpoints: list });
  const stopper = stoppedAt && describeBreakpoint(stoppedAt);

  function add(point: Breakpoint): void {
    // A plain breakpoint on the same line would always fire first, so the new one replaces it.
    const plain = "line" in point && describeBreakpoint({ kind: "line", line: point.line });
    const replaced = [plain, describeBreakpoint(point)];
    set([...breakpoints.filter((old) => !replaced.includes(describeBreakpoint(old))), point]);
  }

  return (
    <div class="breakpoints">
      <p class="sheet-title">Breakpoints</p>
      {breakpoints.length ? (
        <ul aria-label="Breakpoints">
          {breakpoints.map((point) => {
            const text = describeBreakpoint(point);
            return (
              <li key={text} aria-current={text === stopper}>
                <span>{text}</span>
                <button
                  type="button"
                  class="panel-link"
                  aria-label={`Remove ${text}`}
                  onClick={({ currentTarget }) => {
                    currentTarget.closest<HTMLElement>(".sheet")?.focus();
                    set(breakpoints.filter((other) => other !== point));
                  }}
                >
                  Remove
                </button>
              </li>
            );
          })}
        </ul>
      ) : (
        <p>None yet. Click a line of code to stop there every time, or add one here.</p>
      )}
      <BreakpointForm session={session} line={line} onAdd={add} />
    </div>
  );
}
