import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import { cursorOf } from "../kit/cursor.ts";
import { isGrid, isNumber, typed } from "../kit/variables.ts";

export const FREE = -1;
export const HOLE = -2;
export const WAYS = ["across", "down"];

const locals = typed({ x: isNumber, y: isNumber, domino: isNumber, i: isNumber });
const setUp = typed({ board: isGrid });

export function localsOf(frame: Frame): ReturnType<typeof locals> {
  return locals(frame.variables);
}

/** By row: `FREE`, `HOLE`, or the number of the domino that covers the square. */
export function boardOf(view: View): number[][] {
  return setUp(view.outer).board;
}

/** The other square of a domino that is laid from `square`. */
export function partner({ x, y }: Square, way: number): Square {
  return way === 0 ? { x: x + 1, y } : { x, y: y + 1 };
}

export function choices(view: View, index: number): Choice[] {
  const frame = view.stack[index];
  const call = localsOf(frame);
  return cursorOf(frame, ["→", "↓"], call.i, (way) => {
    const { x, y } = partner(call, way);
    const value = boardOf(view)[y]?.[x];
    return value === FREE || value >= call.domino;
  });
}

export function text(view: View): string {
  const signs: Record<number, string> = { [FREE]: ".", [HOLE]: "#" };
  return boardOf(view)
    .map((row) => row.map((value) => (signs[value] ?? String(value)).padStart(2)).join(" "))
    .join("\n");
}
