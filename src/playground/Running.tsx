import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Bookmark, Session } from "../debugger/session.ts";
import { useSession } from "../debugger/useSession.ts";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import { ExplainedDebugger } from "./ExplainedDebugger.tsx";
import type { Opened } from "./open.ts";

/** What a page adds to the debugger. */
export interface Frills {
  /** For the start and the end of the toolbar. */
  lead?: ComponentChildren;
  extras?: ComponentChildren;
  /** Drawn in place of the program's name. */
  name?: ComponentChildren;
  /** Begins the headline. */
  caption?: ComponentChildren;
}

interface Props extends Frills {
  opened: Opened;
  bookmark: Bookmark;
  problems: string[];
  /** Fires `stuck` when a step had to be cut off. */
  stuck: EventTarget;
  /** Where to go once the program has loaded. */
  start?: Move;
  onSession(session: Session): void;
}

/** Drawn until the sandbox sends the real step 0. */
const BLANK: View = {
  step: 0,
  stack: [],
  depth: 0,
  outer: {},
  level: 0,
  counters: { calls: 0, marks: 0, unmarks: 0, deadEnds: 0, solutions: 0 },
  hits: {},
  output: { lines: [], total: 0 },
};

/** The debugger on one compiled program. */
export function Running({
  opened,
  bookmark,
  stuck,
  start,
  onSession,
  ...rest
}: Props): JSX.Element {
  const { setup, connect } = opened;
  const box = useRef<HTMLDivElement>(null);
  const [isStuck, setStuck] = useState(false);
  const session = useSession({ setup, view: BLANK, connect });
  const { view, send } = session;
  onSession(session);

  useEffect(() => {
    stuck.addEventListener("stuck", () => setStuck(true));
    send({ type: "open", setup, ...bookmark, fresh: true });
    if (opened.explanation.search.length === 0)
      send({ type: "pace", pace: { perSecond: 4, by: "step" } });
    if (start) send({ type: "travel", move: start });
    // The button that led here may have been far down a phone's page.
    scrollTo(0, 0);
    box.current?.querySelector<HTMLElement>("[data-debugger]")?.focus({ preventScroll: true });
  }, []);
  useEffect(() => setStuck(false), [view.step]);

  return (
    <div class="running" ref={box}>
      {isStuck && (
        <p class="alert" role="alert">
          One step was taking too long and had to be cut off. Look for an endless loop in a function
          that a built-in calls, such as the key or comparator of a sort, for a huge calculation, or
          for a regular expression that runs away.
        </p>
      )}
      <ExplainedDebugger {...{ ...rest, opened, session }} layout="full" />
    </div>
  );
}
