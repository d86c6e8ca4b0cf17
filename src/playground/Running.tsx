import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Debugger } from "../debugger/Debugger.tsx";
import { CONTROLS } from "../debugger/parts.ts";
import type { Setup } from "../debugger/puzzle.ts";
import type { Bookmark, Session } from "../debugger/session.ts";
import { useSession } from "../debugger/useSession.ts";
import { hasTag, spellerOf } from "../languages/listing.ts";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import { type Spawn, supervise } from "../runtime/supervise.ts";
import { SessionContext } from "./views/context.ts";
import { ending } from "./views/ending.ts";
import "./running.css";

export interface RunningProps {
  setup: Setup;
  spawn: Spawn;
  bookmark: Bookmark;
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
export function Running({ setup, spawn, bookmark, start, onSession }: RunningProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [stuck, setStuck] = useState(false);
  const connect = supervise(spawn, () => setStuck(true));
  const session = useSession({ setup, view: BLANK, connect });
  const { view, send } = session;
  const needs: Record<string, string> = { move: "mark", solution: "solution" };
  const controls = CONTROLS.filter((name) => !needs[name] || hasTag(setup.listing, needs[name]));
  onSession(session);

  useEffect(() => {
    send({ type: "open", setup, ...bookmark, fresh: true });
    if (!controls.includes("move")) send({ type: "pace", pace: { perSecond: 4, by: "step" } });
    if (start) send({ type: "travel", move: start });
    // The button that led here may have been far down a phone's page.
    scrollTo(0, 0);
    box.current?.querySelector<HTMLElement>("[data-debugger]")?.focus({ preventScroll: true });
  }, []);
  useEffect(() => setStuck(false), [view.step]);

  return (
    <div class="running" ref={box}>
      {stuck && (
        <p class="alert" role="alert">
          One step was taking too long and had to be cut off. Look for an endless loop in a function
          that a built-in calls, such as the comparator of <code>sort</code>, or for a regular
          expression that runs away.
        </p>
      )}
      {view.outcome && view.outcome.kind !== "returned" && (
        // The sentence under the board says the same.
        <p class="visually-hidden" role="alert">
          {ending(view, view.outcome, spellerOf(setup.listing))}
        </p>
      )}
      <SessionContext.Provider value={session}>
        <Debugger session={session} controls={controls} layout="full" />
      </SessionContext.Provider>
    </div>
  );
}
