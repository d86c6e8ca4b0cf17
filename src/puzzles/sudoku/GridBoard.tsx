import type { JSX } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import { Board, type BoardProps } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { same, UNIT } from "../kit/board/geometry.ts";
import { candidates, type Grid } from "./rules.ts";
import "../kit/picture.css";
import "./sudoku.css";

interface Props extends Omit<BoardProps, "width" | "height" | "cell"> {
  givens: Grid;
  grid: Grid;
  /** Cells to point out, because their digit clashes with another. */
  flagged: Square[];
  /** Whether empty cells list their candidates. */
  pencil?: boolean;
}

export function GridBoard({ givens, grid, flagged, pencil, ...board }: Props): JSX.Element {
  const size = grid.length;
  const box = Math.sqrt(size);
  const side = size * UNIT;
  const rules = Array.from({ length: box + 1 }, (_, i) => i * box * UNIT)
    .map((at) => `M${at} 0v${side}M0 ${at}h${side}`)
    .join("");

  function cell(square: Square): Cell {
    const digit = grid[square.y][square.x];
    const clashing = flagged.some((other) => same(other, square));
    const [kind, aside] = clashing ? ["cell-rival", ", clashes"] : ["", ""];
    if (givens[square.y][square.x]) {
      return { label: `given ${digit}${aside}`, content: digit, class: kind };
    }
    if (digit) {
      const look = { content: digit, ring: true, class: `sudoku-written ${kind}` };
      return { label: `${digit}${aside}`, mark: digit, ...look };
    }
    if (!pencil) return { label: "empty" };
    const digits = candidates(grid, square);
    const offset = (place: number): number => (place - (box - 1) / 2) * 30;
    return {
      label: `empty, candidates ${digits.join(" ") || "none"}`,
      class: "sudoku-pencil",
      content: digits.map((n) => (
        <text x={offset((n - 1) % box)} y={offset(Math.floor((n - 1) / box))}>
          {n}
        </text>
      )),
    };
  }

  return (
    <Board
      {...board}
      plain
      width={size}
      height={size}
      cell={cell}
      class={`sudoku ${board.class ?? ""}`}
      under={
        <>
          <path class="sudoku-boxes" d={rules} />
          {board.under}
        </>
      }
    />
  );
}
