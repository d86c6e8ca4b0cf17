import type { ComponentChildren } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import type { Cell } from "../kit/board/Cell.tsx";
import type { Rules } from "./rules.ts";
import { type CursorReader, callOf, isLast } from "./state.ts";

/** One knight's search as the picture and the sentences need to know it. */
export interface Search {
  rules: Rules;
  cursor: CursorReader;
  /** Adds to the squares of one step, such as the count of onward moves. */
  amend?(rules: Rules, view: Moment): (cell: Cell, square: Square) => Cell;
  /** Drawn above the board at one step. */
  overlay?(rules: Rules, view: Moment): ComponentChildren;
}

/** Whether the innermost call, its loop over, found nowhere to go. */
export function atDeadEnd({ rules, cursor }: Search, view: Moment): boolean {
  return (
    !isLast(rules, callOf(view.stack[0])) &&
    cursor(rules, view, 0).every(({ state }) => state === "rejected")
  );
}
