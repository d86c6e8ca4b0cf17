import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params, Puzzle, Setup } from "../../debugger/puzzle.ts";
import type { Listing } from "../../languages/listing.ts";
import type { Explanation } from "../../runtime/explanation.ts";
import { explainedSetup } from "../explained/setup.tsx";
import { Options } from "../kit/options.ts";
import { Fields } from "./Fields.tsx";
import { INPUTS } from "./inputs.ts";

/** A program with no view of its own, drawn as a reader's would be. */
export function smallPuzzle(id: string, listing: Listing, usual: Explanation): Puzzle {
  const { labels, read, paramsOf } = INPUTS[id];

  function configure(given: Params): Setup {
    const options = new Options(given);
    const { input, title } = read(options);
    const { params, problems } = options;
    // What was learnt of the search holds for any input, but a finding names a step of one run.
    const explanation = title === read(new Options({})).title ? usual : { ...usual, findings: [] };
    return {
      ...explainedSetup({ title, listing, explanation, run: { program: id, input } }),
      params,
      problems,
      settings: (change) => (
        <Popover label={title} name={`Settings: ${title}`} help="Choose the input.">
          {(close) => (
            <Fields
              labels={labels}
              params={params}
              onSet={(changes) => {
                change(changes);
                close();
              }}
            />
          )}
        </Popover>
      ),
    };
  }

  return { id, configure, paramsOf };
}
