import type { Sentence } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";
import { named } from "../kit/board/geometry.ts";
import { say, shown } from "../kit/say.ts";
import { TOURS } from "../knight/narrate.ts";
import { callOf } from "../knight/state.ts";

/** What a search has found and at what cost, with no claim that there is no more to find. */
export function tally({ counters: { marks, solutions } }: Moment): Sentence {
  const found = solutions ? shown("solution", plural(solutions, TOURS)) : "no tour";
  return say`${found}, after ${plural(marks, ["mark", "marks"])}`;
}

/** Where the innermost call returns to, with no promise of what happens there. */
export function returns({ stack: [, caller] }: Moment): Sentence {
  return caller
    ? say`The call returns to the one at ${named(callOf(caller))}.`
    : say`It was the first call, so its return ends the search.`;
}

/** A dead end is counted at its unmark, so a search that never unmarks cannot show that counter. */
export const WITHOUT_DEAD_ENDS = { calls: "Calls", marks: "Marks", solutions: "Solutions" };
