import { useEffect, useMemo } from "preact/hooks";
import type { Params, Puzzle } from "../debugger/puzzle.ts";
import type { Session } from "../debugger/session.ts";
import { useSession } from "../debugger/useSession.ts";
import { connect } from "../puzzles/connect.ts";
import type { View } from "../runtime/moment.ts";
import type { Breakpoint } from "../runtime/move.ts";
import { onGoto } from "./goto.ts";

/** A figure's run, as the build hands it over. */
export interface Opening {
  id?: string;
  program: string;
  params: Params;
  view: View;
  breakpoints: Breakpoint[];
}

/** A session that starts at the figure's first frame, and obeys the phrases that lead to it. */
export function useFigure(puzzle: Puzzle, { id, params, view, breakpoints }: Opening): Session {
  const setup = useMemo(() => puzzle.configure(params), [puzzle, params]);
  const session = useSession({ setup, view, breakpoints, connect });
  const { send } = session;

  useEffect(() => {
    if (!id) return;
    // The prose describes the figure as written, whatever options the reader has since changed.
    return onGoto(id, ({ at, params: changed }) =>
      send({
        type: "open",
        setup: puzzle.configure({ ...params, ...changed }),
        at,
        home: { setup, step: view.step },
      }),
    );
  }, [id, puzzle, params, send, setup, view]);

  return session;
}
