import type { JSX } from "preact";
import { Debugger } from "../debugger/Debugger.tsx";
import { EditLink } from "../debugger/EditLink.tsx";
import type { Control, Panel, Predict } from "../debugger/parts.ts";
import type { Puzzle } from "../debugger/puzzle.ts";
import { SessionContext } from "../puzzles/explained/context.ts";
import { WithPuzzles } from "../puzzles/WithPuzzles.tsx";
import { type Opening, useFigure } from "./useFigure.ts";

interface Props extends Opening {
  panels?: Panel[];
  controls?: Control[];
  predict?: Predict;
}

function Live({ puzzle, ...props }: Props & { puzzle: Puzzle }): JSX.Element {
  const session = useFigure(puzzle, props);
  return (
    <SessionContext.Provider value={session}>
      <Debugger
        session={session}
        layout="figure"
        panels={props.panels}
        controls={props.controls}
        predict={props.predict}
        codeExtras={<EditLink setup={session.setup} class="panel-link" />}
      />
    </SessionContext.Provider>
  );
}

export function FigureIsland(props: Props): JSX.Element {
  return (
    <WithPuzzles ids={[props.program]}>
      {([puzzle]) => <Live {...props} puzzle={puzzle as Puzzle} />}
    </WithPuzzles>
  );
}
