import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { squareOf } from "../kit/coordinates.ts";
import { cursorOf, localsOf } from "../kit/cursor.ts";
import { candidates, digitsOf, type Grid } from "./rules.ts";

export interface Locals extends Square {
  blanks: number;
  digit: number;
}

export function gridOf(view: View): Grid {
  return view.outer.grid as Grid;
}

/** The grid as the call at `index` found it: without its own digit or those of deeper calls. */
export function gridBefore(view: View, index: number): Grid {
  const grid = gridOf(view).map((row) => row.slice());
  for (const frame of view.stack.slice(0, index + 1)) {
    const cell = squareOf(frame);
    if (cell) grid[cell.y][cell.x] = 0;
  }
  return grid;
}

export function choices(view: View, index: number): Choice[] {
  const frame = view.stack[index];
  const cell = squareOf(frame);
  if (!cell) return [];
  const grid = gridBefore(view, index);
  const fitting = candidates(grid, cell);
  const at = (localsOf<Partial<Locals>>(frame).digit ?? 1) - 1;
  return cursorOf(frame, digitsOf(grid).map(String), at, (i) => fitting.includes(i + 1));
}
