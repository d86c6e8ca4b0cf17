import type { JSX } from "preact";
import type { PictureProps, Square } from "../../debugger/puzzle.ts";
import { brief, isBlank } from "../../explain/values.ts";
import type { Spell, Value } from "../../runtime/value.ts";
import { Board } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { same, UNIT } from "../kit/board/geometry.ts";
import type { Grid } from "./grids.ts";

const BOXES: Record<number, [width: number, height: number]> = {
  4: [2, 2],
  6: [3, 2],
  9: [3, 3],
  16: [4, 4],
};

/** The size of a sudoku's boxes, if the grid is one: digits, with none twice in a row, column or box. */
export function boxesOf(rows: Value[][]): [width: number, height: number] | undefined {
  const side = rows.length;
  if (!BOXES[side] || rows[0].length !== side) return undefined;
  const digits = rows.flat().filter((cell) => !isBlank(cell) && cell !== "0");
  const isDigit = (cell: Value): boolean =>
    cell !== true && Number(cell) >= 1 && Number(cell) <= side;
  const kinds = new Set(digits).size;
  // A few clashes are a solver's mistake, and many are some other puzzle.
  const clashes = rows.flatMap((row) =>
    row.filter((cell, x) => isDigit(cell) && row.indexOf(cell) < x),
  );
  const isSudoku =
    digits.every(isDigit) && kinds > side / 2 && digits.length >= side && clashes.length <= 2;
  return isSudoku ? BOXES[side] : undefined;
}

function boxLines(side: number, [width, height]: [number, number]): JSX.Element {
  const end = side * UNIT;
  const lines = (gap: number, draw: (at: number) => string): string =>
    Array.from({ length: side / gap + 1 }, (_, index) => draw(index * gap * UNIT)).join("");
  const across = (at: number): string => `M0 ${at}H${end}`;
  const down = (at: number): string => `M${at} 0V${end}`;
  return (
    <>
      <path class="scope-rules" d={lines(1, across) + lines(1, down)} />
      <path class="scope-boxes" d={lines(height, across) + lines(width, down)} />
    </>
  );
}

interface Props extends Pick<PictureProps, "lit" | "onPoint"> {
  grid: Grid;
  /** The maze or letters that `grid` only puts flags on. */
  ground?: Grid;
  changed: Square[];
  /** The square that the current call works on. */
  here?: Square;
  isSudoku: boolean;
  spell: Spell;
}

export function GridBoard({
  grid: { rows },
  ground,
  changed,
  here,
  isSudoku,
  spell,
  lit,
  onPoint,
}: Props): JSX.Element {
  const cells = rows.flat();
  const boxes = isSudoku ? BOXES[rows.length] : undefined;
  // A single 0, or a 0 among other blanks, is more likely the first move than a free square.
  const zeroIsBlank =
    !!boxes ||
    (cells.indexOf(0) !== cells.lastIndexOf(0) && !cells.some((one) => one !== 0 && isBlank(one)));

  function cell(square: Square): Cell {
    const value = rows[square.y][square.x];
    const blank = value === 0 ? zeroIsBlank : isBlank(value) || (!!boxes && value === "0");
    const isLit = changed.some((one) => same(one, square));
    const isHere = !!here && same(here, square);
    const text = value === true ? "✓" : brief(value, 6);
    const under = ground?.rows[square.y][square.x];
    const kinds = [
      ground ? !blank && "flagged" : blank && "blank",
      (under ?? value) === "#" && !isLit && "wall",
      isLit && "lit",
      isHere && "here",
    ];
    return {
      label: spell(value) + (isLit ? ", changed last" : "") + (isHere ? ", current square" : ""),
      mark: blank ? undefined : text,
      content: ground
        ? brief(under, 6)
        : blank && (boxes || typeof value !== "number")
          ? undefined
          : text,
      class: kinds.flatMap((kind) => (kind ? `scope-${kind}` : [])).join(" "),
    };
  }

  return (
    <Board
      width={rows[0].length}
      height={rows.length}
      plain={!!boxes}
      class={`scope-board ${boxes ? "scope-sudoku" : ""}`}
      {...{ cell, lit, onPoint }}
    >
      {boxes && boxLines(rows.length, boxes)}
    </Board>
  );
}
