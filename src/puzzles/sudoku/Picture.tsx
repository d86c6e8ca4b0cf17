import type { JSX } from "preact";
import type { Input } from "../../../content/programs/sudoku.ts";
import type { PictureProps } from "../../debugger/puzzle.ts";
import { Chip } from "../kit/Chip.tsx";
import { squareOf } from "../kit/coordinates.ts";
import { isSolved } from "../kit/moments.ts";
import { GridBoard } from "./GridBoard.tsx";
import { rivals } from "./rules.ts";
import { choices, gridOf, localsOf } from "./state.ts";

export function Picture(props: PictureProps & Input): JSX.Element {
  const { view, frame, cursor, givens, fewest, ...pointing } = props;
  const grid = gridOf(view);
  const call = view.stack[frame];
  const cell = call && squareOf(call);
  const trying = cell && choices(view, frame).find(({ state }) => state === "trying");
  const testing = cell && call.stop.tag === "test";
  const flagged = testing ? rivals(grid, cell, localsOf(call).digit) : [];

  return (
    <GridBoard
      {...pointing}
      givens={givens}
      grid={grid}
      flagged={flagged.map(({ square }) => square)}
      pencil={fewest}
      class={isSolved(view) ? "board-solved" : undefined}
    >
      {cursor && cell && !grid[cell.y][cell.x] && (
        <Chip at={cell} scale={1.9} {...(trying ?? { label: "", state: "rejected" })} />
      )}
    </GridBoard>
  );
}
