import type { Input } from "../../../content/programs/knight-2003.ts";
import listing from "../../../content/programs/knight-2003.ts?listing";
import type { Params, Puzzle, Setup } from "../../debugger/puzzle.ts";
import { Options } from "../kit/options.ts";
import { paramsOf } from "../knight/rules.ts";
import { knightSetup } from "../knight/setup.tsx";
import { narrate, note } from "./2003/narrate.ts";
import { StopField } from "./2003/StopField.tsx";
import { cursor2003 } from "./2003/state.ts";
import { Tally } from "./2003/Tally.tsx";

function configure(params: Params): Setup {
  const options = new Options(params);
  const stopAt = options.integer("stop", 0);
  return knightSetup(options, {
    program: "knight-2003",
    listing,
    input: { stopAt },
    fields: (change) => <StopField stopAt={stopAt} change={change} />,
    cursor: cursor2003,
    totals: () => (stopAt ? { estimate: undefined } : {}),
    extend: (plain, search) => ({
      title: `${plain.title}, 2003`,
      picture: (props) => (
        <>
          {plain.picture?.(props)}
          <Tally view={props.view} full={props.view.level === plain.totals.full?.level} />
        </>
      ),
      narrate: (view) => narrate(search, stopAt, view) ?? plain.narrate(view),
      note: (view, index) =>
        view.stack[index] && (note(search.rules, view, index) ?? plain.note?.(view, index)),
    }),
  });
}

export default {
  id: "knight-2003",
  configure,
  paramsOf: (input: Input) => ({ ...paramsOf(input), stop: String(input.stopAt) }),
} satisfies Puzzle;
