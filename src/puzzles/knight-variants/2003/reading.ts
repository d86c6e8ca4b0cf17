import type { Moment } from "../../../runtime/moment.ts";
import { type CursorReader, callOf, cursorOf, holds, isLast } from "../../knight/reading.ts";
import { jumpsFrom } from "../../knight/rules.ts";

export function rawCount(view: Moment): number {
  return view.outer.count as number;
}

export function isRunning(view: Moment): boolean {
  return view.outer.running as boolean;
}

export const cursor2003: CursorReader = (rules, view, index) => {
  const frame = view.stack[index];
  if (!frame) return [];
  const call = callOf(frame);
  if (isLast(rules, call) && (holds(view, frame) || frame.stop.tag === "end")) {
    const at = (frame.variables.i as number | undefined) ?? 8;
    return jumpsFrom(call, rules.order).map((jump, place) => ({
      ...jump,
      state: place < at ? "explored" : place === at ? "trying" : "waiting",
    }));
  }
  const attempts = cursorOf(rules, view, index);
  // The board cannot tell a direction that was explored from one that the stop flag turned away.
  const draining =
    !isRunning(view) && !view.stack.slice(0, index).some((inner) => holds(view, inner));
  return draining
    ? attempts.filter(({ state }) => state === "trying" || state === "waiting")
    : attempts;
};
