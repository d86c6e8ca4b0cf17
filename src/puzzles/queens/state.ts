import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { View } from "../../runtime/moment.ts";
import { cursorOf, localsOf } from "../template/cursor.ts";

/** By row, the column of that row's queen, or −1. */
export function queensOf(view: View): number[] {
  return view.outer.queens as number[];
}

/** The nearest queen in an earlier row that attacks a square. */
export function attacker(queens: number[], { x, y }: Square): Square | undefined {
  return queens
    .slice(0, y)
    .map((column, row) => ({ x: column, y: row }))
    .findLast((queen) => queen.x >= 0 && [0, y - queen.y].includes(Math.abs(queen.x - x)));
}

export function choices(view: View, index: number): Choice[] {
  const frame = view.stack[index];
  const queens = queensOf(view);
  const { x, y } = localsOf<{ x?: number; y: number }>(frame);
  const columns = queens.map((_, column) => String(column));
  return cursorOf(frame, columns, x, (column) => !attacker(queens, { x: column, y }));
}

export function text(view: View): string {
  const queens = queensOf(view);
  return queens
    .map((column) => queens.map((_, x) => (x === column ? "Q" : ".")).join(" "))
    .join("\n");
}
