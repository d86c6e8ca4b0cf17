import { useState } from "preact/hooks";
import type { Params, Puzzle } from "../debugger/puzzle.ts";
import type { Mode, Session } from "../debugger/session.ts";
import { useSessions } from "../debugger/useSession.ts";
import { connect as toBuiltIn } from "../puzzles/connect.ts";
import type { View } from "../runtime/moment.ts";

export type Both<T> = [left: T, right: T];

/** How one side starts. `view` is its first frame, worked out at build time. */
export interface Opening {
  program: string;
  params: Params;
  view: View;
}

export interface Pair {
  sides: Both<Session>;
  /** What a toolbar needs to drive both: it is at the start, or at the end, only when both are. */
  together: Session;
}

/** The pair is in the first of these modes that either side is in. */
const MODES: Mode[] = ["playing", "running", "loading", "paused", "failed", "finished"];

export function usePair(openings: Both<Opening>, puzzles: Puzzle[], connect = toBuiltIn): Pair {
  const [inputs] = useState(() =>
    openings.map(({ params, view }, side) => ({
      setup: puzzles[side].configure(params),
      view,
      connect,
    })),
  );
  const [[left, right], send] = useSessions(inputs);
  const together: Session = {
    ...left,
    mode: MODES.find((mode) => left.mode === mode || right.mode === mode) ?? left.mode,
    pending: left.pending ?? right.pending,
    view: {
      ...left.view,
      step: Math.max(left.view.step, right.view.step),
      outcome: left.view.outcome && right.view.outcome,
    },
    send,
  };
  return { sides: [left, right], together };
}
