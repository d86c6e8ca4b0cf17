import { type Input, onwardFrom, rank } from "../../../../content/programs/warnsdorff.ts";
import type { Square } from "../../../debugger/puzzle.ts";
import type { Moment } from "../../../runtime/moment.ts";
import { squaresOf } from "../../kit/board/geometry.ts";
import { withStates } from "../../kit/cursor.ts";
import { inputOf, type Jump, jumpsFrom, type Rules } from "../../knight/rules.ts";
import { type Attempt, callOf, FREE, holds, localsOf, markAt, setUp } from "../../knight/state.ts";

/** The options that only Warnsdorff's search takes. */
export type Policy = Pick<Input, "backtrack" | "closed" | "outward">;

export interface Candidate extends Jump {
  onward: number;
}

/** Where the knight can go, best first. Empty while the bare rule's calls return. */
export function candidates(rules: Rules, policy: Policy, view: Moment): Candidate[] {
  const frame = view.stack.find((other) => holds(view, other));
  if (!frame || callOf(frame).move !== view.level - 1) return [];
  const { x, y } = callOf(frame);
  const input = { ...inputOf(rules), ...policy };
  const onward = onwardFrom(input, setUp(view.outer).board, x, y);
  const jumps = jumpsFrom({ x, y }, rules.order);
  return rank(input, x, y, onward).map((d) => ({ ...jumps[d], onward: onward[d] as number }));
}

/** A call's open directions in its sorted order. None is ever rejected. */
export function sortedCursor(rules: Rules, policy: Policy, view: Moment, index: number): Attempt[] {
  const frame = view.stack[index];
  const order = frame && localsOf(frame).order;
  if (!order) return [];
  const jumps = jumpsFrom(callOf(frame), rules.order);
  const i = localsOf(frame).i;
  const afterLoop = policy.backtrack ? order.length : 1;
  // Between two directions, the cursor is on neither.
  const at = i === undefined ? afterLoop - 0.5 : i + (frame.stop.tag === "once" ? 0.5 : 0);
  return withStates(
    order.map((d) => jumps[d]),
    at,
  );
}

/** The path that the board's move numbers spell, whichever calls are still running. */
export function markedPath(rules: Rules, view: Moment): Square[] {
  const path: Square[] = [];
  for (const square of squaresOf(rules)) {
    const move = markAt(view, square) as number;
    if (move !== FREE) path[move] = square;
  }
  return path;
}
