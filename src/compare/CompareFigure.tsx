import type { JSX } from "preact";
import type { Puzzle } from "../debugger/puzzle.ts";
import { WithPuzzles } from "../puzzles/WithPuzzles.tsx";
import { Comparison } from "./Comparison.tsx";
import type { Both } from "./usePair.ts";
import { type Opening, usePair } from "./usePair.ts";

interface Props {
  openings: Both<Opening>;
}

function Live({ openings, puzzles }: Props & { puzzles: Puzzle[] }): JSX.Element {
  return <Comparison pair={usePair(openings, puzzles)} />;
}

export function CompareFigure({ openings }: Props): JSX.Element {
  return (
    <WithPuzzles ids={openings.map(({ program }) => program)}>
      {(puzzles) => <Live {...{ openings, puzzles }} />}
    </WithPuzzles>
  );
}
