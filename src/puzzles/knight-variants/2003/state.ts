import type { Moment } from "../../../runtime/moment.ts";
import { withStates } from "../../kit/cursor.ts";
import { jumpsFrom } from "../../knight/rules.ts";
import {
  type CursorReader,
  callOf,
  cursorOf,
  holds,
  isLast,
  localsOf,
  setUp,
} from "../../knight/state.ts";

export function rawCount(view: Moment): number {
  return setUp(view.outer).count;
}

export function isRunning(view: Moment): boolean {
  return setUp(view.outer).running;
}

export const cursor2003: CursorReader = (rules, view, index) => {
  const frame = view.stack[index];
  if (!frame) return [];
  const call = callOf(frame);
  if (isLast(rules, call) && (holds(view, frame) || frame.stop.tag === "end")) {
    const at = localsOf(frame).i ?? 8;
    return withStates(jumpsFrom(call, rules.order), at);
  }
  const attempts = cursorOf(rules, view, index);
  // The board cannot tell a direction that was explored from one that the stop flag turned away.
  const draining =
    !isRunning(view) && !view.stack.slice(0, index).some((inner) => holds(view, inner));
  return draining
    ? attempts.filter(({ state }) => state === "trying" || state === "waiting")
    : attempts;
};
