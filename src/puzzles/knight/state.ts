/**
 * Reads the knight's state out of a step. It relies only on names that all the knight's listings
 * share: a `board` of move numbers, calls with `x`, `y` and `move`, a loop index `i`, and tags.
 * No history is needed to tell how a finished direction went: it was rejected if it leads off the
 * board or to a square marked no later than its call, and explored otherwise.
 */

import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { Frame, Moment } from "../../runtime/moment.ts";
import { withStates } from "../kit/cursor.ts";
import { isBoolean, isGrid, isListOf, isNumber, isNumbers, typed } from "../kit/variables.ts";
import { type Jump, jumpsFrom, type Rules } from "./rules.ts";

export const FREE = -1;

export interface Call extends Square {
  move: number;
}

/** One direction of a call's cursor. */
export type Attempt = Jump & Choice;

/** The directions of `view.stack[frame]` in the order tried; empty while the call has no cursor. */
export type CursorReader = (rules: Rules, view: Moment, frame: number) => Attempt[];

const locals = typed({
  x: isNumber,
  y: isNumber,
  move: isNumber,
  i: isNumber,
  order: isNumbers,
  onward: isListOf((n): n is number | undefined => n === undefined || n === null || isNumber(n)),
});
export const setUp = typed({ board: isGrid, i: isNumber, count: isNumber, running: isBoolean });

export function localsOf(frame: Frame): ReturnType<typeof locals> {
  return locals(frame.variables);
}

export function callOf(frame: Frame): Call {
  const { x, y, move } = localsOf(frame);
  return { x, y, move };
}

/** A square's move number, `FREE`, or undefined off the board. */
export function markAt(view: Moment, { x, y }: Square): number | undefined {
  return setUp(view.outer).board[y]?.[x];
}

/** Whether a call has marked its square and not yet unmarked it. */
export function holds(view: Moment, frame: Frame): boolean {
  const call = callOf(frame);
  const testing = frame.stop.tag === "off-board" || frame.stop.tag === "taken";
  return !testing && markAt(view, call) === call.move;
}

export function isLast({ width, height }: Rules, { move }: Call): boolean {
  return move === width * height - 1;
}

/** From the start to the knight. The board supplies the calls that a deep stack leaves out. */
export function pathOf(rules: Rules, view: Moment): Square[] {
  const calls = view.stack.filter((frame) => holds(view, frame)).map(callOf);
  const path: Square[] = [];
  const outermost = calls.at(-1)?.move ?? 0;
  for (let y = 0; outermost && y < rules.height; y++) {
    setUp(view.outer).board[y].forEach((move, x) => {
      if (move !== FREE && move < outermost) path[move] = { x, y };
    });
  }
  return [...path.filter(Boolean), ...calls.reverse()];
}

export const cursorOf: CursorReader = (rules, view, index) => {
  const frame = view.stack[index];
  if (!frame) return [];
  const call = callOf(frame);
  const at = localsOf(frame).i ?? outsideLoop(rules, view, frame);
  return at === undefined ? [] : attempts(view, call, jumpsFrom(call, rules.order), at);
};

/** Gives each jump its state, for a cursor that stands at index `at`. */
export function attempts(view: Moment, call: Call, jumps: Jump[], at: number): Attempt[] {
  return withStates(jumps, at, (jump) => {
    const mark = markAt(view, jump);
    return mark !== undefined && (mark === FREE || mark > call.move);
  });
}

/** Where the cursor stands when `i` is out of scope: before the first direction or after the last. */
function outsideLoop(rules: Rules, view: Moment, frame: Frame): number | undefined {
  const { tag } = frame.stop;
  if (isLast(rules, callOf(frame))) return undefined;
  if (tag === "unmark" || tag === "end") return 8;
  return holds(view, frame) ? -1 : undefined;
}
