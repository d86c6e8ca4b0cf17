/** The solution saved without copying. The picture adds the list, so that it can be watched. */

import listing from "../../../content/programs/knight-bug-2.ts?listing";
import type { Puzzle, Sentence } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import { plural } from "../../text/numbers.ts";
import { Options } from "../kit/options.ts";
import { say, shown } from "../kit/say.ts";
import { TOURS } from "../knight/narrate.ts";
import { paramsOf } from "../knight/rules.ts";
import { knightSetup } from "../knight/setup.tsx";
import { SavedTours } from "./bugs/SavedTours.tsx";
import { tally } from "./sentences.ts";

function narrate(view: Moment): Sentence | undefined {
  const { solutions } = view.counters;
  if (view.outcome) {
    return say`The program has ended with ${tally(view)}.${solutions ? " Every board in its list is blank." : ""}`;
  }
  if (view.stack[0].stop.tag !== "solution") return undefined;
  return say`The path is a ${shown("solution", "tour")}. This line adds board to the list, as tours[${String(solutions)}].`;
}

export default {
  id: "knight-bug-2",
  configure: (params) =>
    knightSetup(new Options(params), {
      program: "knight-bug-2",
      listing,
      totals: () => ({
        endsOnResult: true,
        summary: ({ solutions }) =>
          solutions ? `${plural(solutions, TOURS)} reached, none kept` : "no tour found",
      }),
      extend: (plain, { rules }) => ({
        title: `${plain.title}, bug 2`,
        picture: (props) => (
          <div class="with-tours">
            {plain.picture?.(props)}
            <SavedTours size={rules} tours={props.view.outer.tours} />
          </div>
        ),
        narrate: (view) => narrate(view) ?? plain.narrate(view),
      }),
    }),
  paramsOf,
} satisfies Puzzle;
