/**
 * One sentence for each kind of step. A step stands before its line, so most sentences say what is
 * about to happen. The steps just after a mark and an unmark, where Next move and Play land, open
 * with what has happened.
 */

import type { Sentence } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import { count, plural } from "../../text/numbers.ts";
import { named } from "../kit/board/geometry.ts";
import { say, shown } from "../kit/say.ts";
import { direction } from "./rules.ts";
import { atDeadEnd, type Search } from "./search.ts";
import { callOf, FREE, isLast, markAt } from "./state.ts";

export const TOURS: [string, string] = ["tour", "tours"];

export function narrate(search: Search, view: Moment): Sentence {
  if (view.outcome) return proved(view);
  const { rules } = search;
  const [frame, caller] = view.stack;
  const call = callOf(frame);
  const here = named(call);
  const mark = markAt(view, call);
  const marked = shown("marked");
  const unmark = shown("explored", "unmark");
  const tour = (ahead: number): Sentence =>
    shown("solution", `tour ${count(view.counters.solutions + ahead)}`);

  if (frame.stop.kind === "return" && frame.stop.tag !== "end") {
    const why = mark === undefined ? "off the board" : "taken";
    return say`${here} is ${why}: ${shown("rejected")}, with nothing to undo. ${wayBack(search, view)}`;
  }

  switch (frame.stop.tag) {
    case "off-board": {
      if (!caller) {
        return say`The search starts with one call, to put move 0 on ${here}. It first asks whether that square is on the board.`;
      }
      const from = callOf(caller);
      const tries = say`From ${named(from)} the knight tries ${shown("trying", `direction ${direction(from, call)}`)}.`;
      return mark === undefined
        ? say`${tries} ${here} is off the board, so this new call will return at once.`
        : say`${tries} ${here} is on the board, so this new call passes its first test.`;
    }
    case "taken":
      return mark === FREE
        ? say`${here} is free: the path has not been there, so the knight may land.`
        : say`${here} is already ${marked}, as move ${mark as number}. A tour never visits a square twice, so this call will return.`;
    case "mark":
      return say`This line will ${shown("marked", "mark")} ${here} as move ${call.move}, so that no deeper call can land there.`;
    case "full":
      return isLast(rules, call)
        ? say`${here} is now ${marked} as move ${call.move}, the last move. The board is ${shown("solution", "full")}.`
        : say`${here} is now ${marked} as move ${call.move}. With ${plural(rules.width * rules.height - call.move - 1, ["square", "squares"])} still to visit, this call must look for a way on.`;
    case "solution":
      return say`The path visits every square exactly once. This line reports it as ${tour(1)}.`;
    case "loop":
      return loop(search, view);
    case "recurse": {
      const attempts = search.cursor(rules, view, 0);
      const at = attempts.findIndex(({ state }) => state === "trying");
      if (at < 0) return say`The call at ${here} makes a new call and waits for it.`;
      return say`A new call will try ${shown("trying", `direction ${attempts[at].label}`)}, to ${named(attempts[at])}. The call at ${here} waits on this line, keeping its i = ${at}, until that one returns.`;
    }
    case "unmark":
      if (isLast(rules, call)) {
        return say`That is ${tour(0)}. To look for another, this line will ${unmark} ${here} and the search will back up.`;
      }
      return atDeadEnd(search, view)
        ? say`A dead end: every direction from ${here} was ${shown("rejected")}. This line will ${unmark} the square, taking back move ${call.move}.`
        : say`Every way on from ${here} has been ${shown("explored")}. This line will ${unmark} the square, so that other paths can use it.`;
    default:
      return mark === FREE
        ? say`${here} is ${shown("explored", "unmarked")}: the board is as this call found it. ${wayBack(search, view)}`
        : say`The call at ${here} is over. ${wayBack(search, view)}`;
  }
}

/** Where the innermost call returns to, and what happens there. */
export function wayBack({ rules, cursor }: Search, view: Moment): Sentence {
  if (view.depth === 1) return say`It was the first call, so its return ends the search.`;
  const back = named(callOf(view.stack[1]));
  const next = cursor(rules, view, 1).find(({ state }) => state === "waiting");
  return next
    ? say`The call returns to the one at ${back}, which goes on with ${shown("waiting", `direction ${next.label}`)}.`
    : say`The call returns to the one at ${back}, which has no directions left.`;
}

function loop({ rules, cursor }: Search, view: Moment): Sentence {
  const here = named(callOf(view.stack[0]));
  const attempts = cursor(rules, view, 0);
  const at = attempts.findIndex(({ state }) => state === "trying");
  if (at < 0) {
    return say`The call at ${here} has no direction left, so its loop ends.`;
  }
  const next = shown("trying", `direction ${attempts[at].label}`);
  if (at === 0) {
    const others = view.depth > 1 ? " The waiting calls keep theirs." : "";
    return say`The call at ${here} starts a cursor of its own at i = 0, ${next}.${others}`;
  }
  const { label, state } = attempts[at - 1];
  return say`Back in the call at ${here}, with ${label} ${shown(state)}. Its own i moves on from ${at - 1} to ${at}: ${next} is next.`;
}

function proved({ counters: { marks, solutions } }: Moment): Sentence {
  const found = solutions ? shown("solution", plural(solutions, TOURS)) : "no tour";
  return say`Every path has been tried: ${found} from this square, after ${plural(marks, ["mark", "marks"])}.`;
}
