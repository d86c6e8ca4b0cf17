import type { JSX } from "preact";
import type { PictureProps, Square } from "../../debugger/puzzle.ts";
import { Board } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { squaresOf, UNIT } from "../kit/board/geometry.ts";
import { Chip } from "../kit/Chip.tsx";
import { squareOf } from "../kit/coordinates.ts";
import { isSolved } from "../kit/moments.ts";
import { boardOf, choices, FREE, HOLE, partner } from "./state.ts";
import "./dominoes.css";

const INSET = 9;

export function Picture({ view, frame, cursor, ...pointing }: PictureProps): JSX.Element {
  const board = boardOf(view);
  const size = { width: board[0].length, height: board.length };
  const call = view.stack[frame];
  const focus = call && squareOf(call);

  function cell({ x, y }: Square): Cell {
    const value = board[y][x];
    if (value === FREE) return { label: "free" };
    if (value === HOLE) return { label: "hole", class: "dominoes-hole" };
    return { label: `domino ${value}`, mark: value, content: value };
  }

  const tiles = squaresOf(size).flatMap(({ x, y }) =>
    [partner({ x, y }, 0), partner({ x, y }, 1)]
      .filter((end) => board[y][x] >= 0 && board[end.y]?.[end.x] === board[y][x])
      .map((end) => (
        <rect
          key={`${x},${y},${end.x}`}
          class="domino"
          x={x * UNIT + INSET}
          y={y * UNIT + INSET}
          width={(end.x - x + 1) * UNIT - 2 * INSET}
          height={(end.y - y + 1) * UNIT - 2 * INSET}
          rx="16"
        />
      )),
  );

  return (
    <Board
      {...pointing}
      {...size}
      cell={cell}
      margin={cursor ? 0.25 : 0}
      class={isSolved(view) ? "board-solved" : undefined}
      under={tiles}
    >
      {cursor &&
        focus &&
        choices(view, frame).map((choice, way) => {
          const end = partner(focus, way);
          return (
            <Chip
              {...choice}
              at={{ x: (focus.x + end.x) / 2, y: (focus.y + end.y) / 2 }}
              scale={0.8}
            />
          );
        })}
    </Board>
  );
}
