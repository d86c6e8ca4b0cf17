import type { Choice } from "../../debugger/puzzle.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import { squareOf } from "../kit/coordinates.ts";
import { cursorOf } from "../kit/cursor.ts";
import { isGrid, isNumber, typed } from "../kit/variables.ts";
import { candidates, digitsOf, type Grid } from "./rules.ts";

const locals = typed({ x: isNumber, y: isNumber, blanks: isNumber, digit: isNumber });
const setUp = typed({ grid: isGrid });

export function localsOf(frame: Frame): ReturnType<typeof locals> {
  return locals(frame.variables);
}

export function gridOf(view: View): Grid {
  return setUp(view.outer).grid;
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
  const at = (localsOf(frame).digit ?? 1) - 1;
  return cursorOf(frame, digitsOf(grid).map(String), at, (i) => fitting.includes(i + 1));
}
