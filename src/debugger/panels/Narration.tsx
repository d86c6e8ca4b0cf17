import type { JSX } from "preact";
import { count } from "../../text/numbers.ts";
import { useLongRun } from "../controls/useLongRun.ts";
import type { Session } from "../session.ts";
import { describeBreakpoint } from "./code/describeBreakpoint.ts";
import { Words } from "./Words.tsx";

/** Whether the view is only a glimpse of a run in progress. */
export function isPassing({ mode, pending, view }: Session): boolean {
  return (!!pending || mode === "playing") && view.step > 0 && !view.previous;
}

/** The sentence. It is announced when a command lands, and not while the steps fly by. */
export function Narration({ session }: { session: Session }): JSX.Element {
  const { mode, view, setup, furthest, pending, stoppedAt } = session;
  const longRun = useLongRun(session);
  const passing = isPassing(session);
  const ahead = longRun && pending && "to" in pending && pending.to === "end";
  return (
    <p
      class="sentence"
      aria-live={passing || ahead || mode === "playing" ? "off" : "polite"}
      aria-atomic="true"
    >
      {stoppedAt && (
        <span class="sentence-stopped">Stopped by {describeBreakpoint(stoppedAt)}.</span>
      )}{" "}
      {passing ? (
        `Searching: step ${count(view.step)}.`
      ) : ahead ? (
        `Running ahead: step ${count(furthest.step)}.`
      ) : (
        <Words sentence={setup.narrate(view)} />
      )}
    </p>
  );
}
