import type { Square } from "../../debugger/puzzle.ts";
import { named, same, squaresOf } from "../kit/board/geometry.ts";

/** By row, with 0 for an empty cell. */
export type Grid = number[][];

/** A cell that holds a digit, and what it shares with the cell that wants the same digit. */
export interface Rival {
  square: Square;
  unit: "row" | "column" | "box";
}

export interface Clash extends Rival {
  digit: number;
  first: Square;
}

function cellsOf(grid: Grid): Square[] {
  return squaresOf({ width: grid.length, height: grid.length });
}

export function digitsOf(grid: Grid): number[] {
  return grid.map((_, index) => index + 1);
}

/** The other cells that rule `digit` out of `cell`. */
export function rivals(grid: Grid, cell: Square, digit: number): Rival[] {
  const box = (index: number): number => Math.floor(index / Math.sqrt(grid.length));
  return cellsOf(grid).flatMap((square): Rival[] => {
    if (grid[square.y][square.x] !== digit || same(square, cell)) return [];
    if (square.y === cell.y) return [{ square, unit: "row" }];
    if (square.x === cell.x) return [{ square, unit: "column" }];
    const sameBox = box(square.x) === box(cell.x) && box(square.y) === box(cell.y);
    return sameBox ? [{ square, unit: "box" }] : [];
  });
}

export function candidates(grid: Grid, cell: Square): number[] {
  return digitsOf(grid).filter((digit) => rivals(grid, cell, digit).length === 0);
}

/** Every pair of equal digits in one row, column or box. */
export function clashes(grid: Grid): Clash[] {
  return cellsOf(grid).flatMap((first) => {
    const digit = grid[first.y][first.x];
    return (digit ? rivals(grid, first, digit) : [])
      .filter(({ square }) => (square.y - first.y || square.x - first.x) > 0)
      .map((rival) => ({ ...rival, digit, first }));
  });
}

export function describeClashes(all: Clash[]): string {
  const shown = all
    .slice(0, 3)
    .map(
      ({ digit, first, square, unit }) =>
        `the ${digit}s at ${named(first)} and ${named(square)} share a ${unit}`,
    );
  const rest = all.length - shown.length;
  return `The givens clash: ${shown.join("; ")}${rest ? `; and ${rest} more` : ""}.`;
}
