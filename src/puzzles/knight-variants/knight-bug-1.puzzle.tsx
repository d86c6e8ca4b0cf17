/** The missing unmark. Its sentences say what happens, and leave the diagnosis to the reader. */

import listing from "../../../content/programs/knight-bug-1.ts?listing";
import type { Puzzle } from "../../debugger/puzzle.ts";
import { same } from "../kit/board/geometry.ts";
import { Options } from "../kit/options.ts";
import { say } from "../kit/say.ts";
import { jumpsFrom, paramsOf } from "../knight/rules.ts";
import { knightSetup } from "../knight/setup.tsx";
import { type CursorReader, callOf, cursorOf, markAt } from "../knight/state.ts";
import { tally, WITHOUT_DEAD_ENDS } from "./sentences.ts";

/**
 * Marks outlive their calls, so a higher number need not be this call's doing. It explored a square
 * only if that holds the next move and no finished call of its own depth could reach it first.
 */
const cursor: CursorReader = (rules, view, index) =>
  cursorOf(rules, view, index).map((attempt) => {
    if (attempt.state !== "explored") return attempt;
    const call = callOf(view.stack[index]);
    const own =
      markAt(view, attempt) === call.move + 1 &&
      jumpsFrom(attempt).every((other) => same(other, call) || markAt(view, other) !== call.move);
    return own ? attempt : { ...attempt, state: "rejected" };
  });

export default {
  id: "knight-bug-1",
  configure: (params) =>
    knightSetup(new Options(params), {
      program: "knight-bug-1",
      listing,
      cursor,
      totals: () => ({
        counters: WITHOUT_DEAD_ENDS,
        estimate: undefined,
        peak: "Squares left marked",
      }),
      extend: (plain) => ({
        title: `${plain.title}, bug 1`,
        narrate: (view) =>
          view.outcome ? say`The program has ended with ${tally(view)}.` : plain.narrate(view),
      }),
    }),
  paramsOf,
} satisfies Puzzle;
