import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import { cursorOf } from "../kit/cursor.ts";
import { isNumber, isNumbers, typed } from "../kit/variables.ts";

const locals = typed({ x: isNumber, y: isNumber });
const setUp = typed({ queens: isNumbers });

export function localsOf(frame: Frame): ReturnType<typeof locals> {
  return locals(frame.variables);
}

/** By row, the column of that row's queen, or −1. */
export function queensOf(view: View): number[] {
  return setUp(view.outer).queens;
}

/** A queen that attacks a square: of several, the one in the last row. */
export function attacker(queens: number[], { x, y }: Square): Square | undefined {
  return queens
    .map((column, row) => ({ x: column, y: row }))
    .filter((queen) => queen.x >= 0)
    .findLast(
      (queen) => queen.x === x || queen.y === y || Math.abs(queen.x - x) === Math.abs(queen.y - y),
    );
}

/** The attacker that the search saw when it tested a square, before filling that row or later ones. */
export function attackerAbove(queens: number[], square: Square): Square | undefined {
  return attacker(queens.slice(0, square.y), square);
}

export function choices(view: View, index: number): Choice[] {
  const frame = view.stack[index];
  const queens = queensOf(view);
  const { x, y } = localsOf(frame);
  const columns = queens.map((_, column) => String(column));
  return cursorOf(frame, columns, x, (column) => !attackerAbove(queens, { x: column, y }));
}

export function text(view: View): string {
  const queens = queensOf(view);
  return queens
    .map((column) => queens.map((_, x) => (x === column ? "Q" : ".")).join(" "))
    .join("\n");
}
