import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { connect } from "../debugger/connect.ts";
import type { Params, Puzzle } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { useSession } from "../debugger/useSession.ts";
import type { View } from "../runtime/moment.ts";
import { type Both, Pair } from "./Pair.ts";

/** How one side starts. `view` is its first frame, worked out at build time. */
export interface Opening {
  program: string;
  params: Params;
  view: View;
}

function useSide({ params, view }: Opening, puzzle: Puzzle): Session {
  const setup = useMemo(() => puzzle.configure(params), [puzzle, params]);
  return useSession({ setup, view, connect });
}

export function usePair(openings: Both<Opening>, puzzles: Puzzle[]): Pair {
  const sessions: Both<Session> = [
    useSide(openings[0], puzzles[0]),
    useSide(openings[1], puzzles[1]),
  ];
  const [pair] = useState(() => new Pair(sessions));
  pair.observe(sessions);
  useLayoutEffect(() => pair.flush());
  return pair;
}
