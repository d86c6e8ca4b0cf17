import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { cursorOf, localsOf } from "../kit/cursor.ts";

export const FREE = -1;
export const HOLE = -2;
export const WAYS = ["across", "down"];

export interface Locals extends Square {
  domino: number;
  i: number;
}

/** By row: `FREE`, `HOLE`, or the number of the domino that covers the square. */
export function boardOf(view: View): number[][] {
  return view.outer.board as number[][];
}

/** The other square of a domino that is laid from `square`. */
export function partner({ x, y }: Square, way: number): Square {
  return way === 0 ? { x: x + 1, y } : { x, y: y + 1 };
}

export function choices(view: View, index: number): Choice[] {
  const frame = view.stack[index];
  const locals = localsOf<Locals>(frame);
  return cursorOf(frame, ["→", "↓"], locals.i, (way) => {
    const { x, y } = partner(locals, way);
    const value = boardOf(view)[y]?.[x];
    return value === FREE || value >= locals.domino;
  });
}

export function text(view: View): string {
  const signs: Record<number, string> = { [FREE]: ".", [HOLE]: "#" };
  return boardOf(view)
    .map((row) => row.map((value) => (signs[value] ?? String(value)).padStart(2)).join(" "))
    .join("\n");
}
