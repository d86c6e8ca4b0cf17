import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Debugger } from "../debugger/Debugger.tsx";
import { EditLink } from "../debugger/EditLink.tsx";
import type { Control, Panel, Predict } from "../debugger/parts.ts";
import type { Params, Puzzle } from "../debugger/puzzle.ts";
import { useSession } from "../debugger/useSession.ts";
import { connect } from "../puzzles/connect.ts";
import { WithPuzzles } from "../puzzles/WithPuzzles.tsx";
import type { View } from "../runtime/moment.ts";
import type { Breakpoint } from "../runtime/move.ts";
import { onGoto } from "./goto.ts";

interface Props {
  id?: string;
  program: string;
  params: Params;
  view: View;
  breakpoints: Breakpoint[];
  panels?: Panel[];
  controls?: Control[];
  predict?: Predict;
}

function Live({
  puzzle,
  id,
  params,
  view,
  breakpoints,
  ...shown
}: Props & { puzzle: Puzzle }): JSX.Element {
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

  return (
    <Debugger
      session={session}
      layout="figure"
      panels={shown.panels}
      controls={shown.controls}
      predict={shown.predict}
      codeExtras={<EditLink setup={session.setup} class="panel-link" />}
    />
  );
}

export function FigureIsland(props: Props): JSX.Element {
  return (
    <WithPuzzles ids={[props.program]}>
      {([puzzle]) => <Live {...props} puzzle={puzzle as Puzzle} />}
    </WithPuzzles>
  );
}
