import type { Sentence } from "../../../debugger/puzzle.ts";
import type { Moment } from "../../../runtime/moment.ts";
import { count, plural } from "../../../text/numbers.ts";
import { named } from "../../kit/board/geometry.ts";
import { say, shown } from "../../kit/say.ts";
import { TOURS, wayBack } from "../../knight/narrate.ts";
import { direction, type Rules } from "../../knight/rules.ts";
import type { Search } from "../../knight/search.ts";
import { callOf, isLast, localsOf, markAt } from "../../knight/state.ts";
import { returns } from "../sentences.ts";
import { isRunning, rawCount } from "./state.ts";

/** Undefined where the plain search's sentence fits. */
export function narrate(search: Search, stopAt: number, view: Moment): Sentence | undefined {
  if (view.outcome) return outcome(stopAt, view);
  const { rules } = search;
  const [frame, caller] = view.stack;
  const call = callOf(frame);
  const here = named(call);
  const raw = rawCount(view);
  const { calls, solutions } = view.counters;

  switch (frame.stop.tag) {
    case "listen": {
      const opening = caller
        ? say`Call ${calls} tries ${shown("trying", `direction ${direction(callOf(caller), call)}`)}, to ${here}.`
        : say`Call 1 is to put move 0 on ${here}.`;
      if (calls === stopAt) return say`${opening} This is when Stop is clicked.`;
      return isRunning(view) ? say`${opening} Nobody has clicked Stop.` : opening;
    }
    case "click":
      return say`Stop does not halt anything. It only sets running to false, with ${plural(view.depth - 1, ["call", "calls"])} still waiting on the stack.`;
    case "full":
      return isFull(rules, view)
        ? say`All ${call.move} squares are marked, so the board is ${shown("solution", "full")}. The call has not even looked at ${here}, which is ${markAt(view, call) === undefined ? "off the board" : "taken"}.`
        : say`Before it looks at ${here}, the call asks whether the board is full. It is not.`;
    case "count":
      return raw % 8 === 0
        ? say`This line counts a new ${shown("solution", "tour")}.`
        : say`This line counts the same ${shown("solution", "tour")} again: that makes ${(raw % 8) + 1} times.`;
    case "eighth":
      return raw % 8 === 0
        ? say`count is ${raw}, a multiple of eight: all eight calls from the last square have counted.`
        : say`count is ${raw}, not a multiple of eight, so nothing is reported yet.`;
    case "solution":
      return say`${raw} ÷ 8 = ${raw / 8}, so this line reports ${shown("solution", `tour ${count(solutions + 1)}`)}.`;
    case "counted":
      return raw % 8 === 0
        ? say`That is ${shown("solution", `tour ${count(solutions)}`)}, counted eight times and reported once. ${returns(view)}`
        : say`This call has counted and marked nothing. ${wayBack(search, view)}`;
    case "stopped":
      if (isRunning(view)) return say`running is still true, so the call goes on.`;
      return frame.stop.kind === "return"
        ? say`${here} was never looked at. ${returns(view)}`
        : say`running is false, so this call will return at once, whatever ${here} holds.`;
    case "off-board":
      if (frame.stop.kind === "return") return undefined;
      return markAt(view, call) === undefined
        ? say`${here} is off the board, so this call will return.`
        : say`${here} is on the board, so the call goes on.`;
    case "loop":
      if (frame.variables.i !== 0) return isRunning(view) ? undefined : unwinding(view);
      return say`${here} is now ${shown("marked")} as move ${call.move}. ${isLast(rules, call) ? "The board is full, but nothing here notices: the loop starts as usual." : "Its loop starts at i = 0."}`;
    default:
      return isRunning(view) ? undefined : unwinding(view);
  }
}

function isFull({ width, height }: Rules, view: Moment): boolean {
  return callOf(view.stack[0]).move === width * height;
}

/** The lines of a call that was already waiting when the flag was cleared. */
function unwinding(view: Moment): Sentence {
  const [frame] = view.stack;
  const here = named(callOf(frame));
  const i = localsOf(frame).i;
  switch (frame.stop.tag) {
    case "loop":
      return i < 8
        ? say`The loop at ${here} never looks at the flag, so it carries on with i = ${i}.`
        : say`The loop at ${here} has run out, as it would have without Stop.`;
    case "recurse":
      return say`The call at ${here} makes another call, which will return at once.`;
    case "unmark":
      return say`Stopped or not, the way out of this call leads through this line, which will ${shown("explored", "unmark")} ${here}.`;
    default:
      return say`${here} is ${shown("explored", "unmarked")}, with ${plural(view.level, ["square", "squares"])} still to clear. ${returns(view)}`;
  }
}

function outcome(stopAt: number, view: Moment): Sentence {
  const raw = rawCount(view);
  const result = say`count is ${raw}, and ${raw} ÷ 8 gives ${shown("solution", plural(raw / 8, TOURS))}`;
  if (!isRunning(view)) {
    return say`Stop was clicked in call ${stopAt}. It took ${plural(view.counters.calls - stopAt, ["more call", "more calls"])} to unwind the stack, and the board is empty. ${result} so far.`;
  }
  const late = stopAt
    ? say` The search ended before call ${stopAt}, so Stop was never clicked.`
    : [];
  return say`Every path has been tried, in ${plural(view.counters.calls, ["call", "calls"])}: ${result}.${late}`;
}

export function note(rules: Rules, view: Moment, index: number): string | undefined {
  const frame = view.stack[index];
  const notes: Record<string, string> = {
    listen: `call ${count(view.counters.calls)}`,
    full: `${callOf(frame).move} ${isFull(rules, view) ? "is" : "is not"} ${rules.width * rules.height}`,
    count: `count becomes ${rawCount(view) + 1}`,
    eighth: `count is ${rawCount(view)}`,
    stopped: `running is ${isRunning(view)}`,
  };
  return notes[frame.stop.tag ?? ""];
}
