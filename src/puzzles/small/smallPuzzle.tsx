import { Popover } from "../../debugger/controls/Popover.tsx";
import type { Params, Puzzle, Setup } from "../../debugger/puzzle.ts";
import type { Listing } from "../../languages/listing.ts";
import { chosenLanguage } from "../../languages/preference.ts";
import { listingIn } from "../../languages/twin.ts";
import type { Explanation } from "../../runtime/explanation.ts";
import type { View } from "../../runtime/moment.ts";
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
    const explained = { title, listing, explanation, run: { program: id, input } };
    const setup = explainedSetup(explained);
    const twin = explainedSetup({ ...explained, listing: listingIn(listing, "python") });
    // Sentences quote the code that is shown. Only the running listing can say how a loop will go.
    const atLoop = ({ stack }: View): boolean => stack[0]?.stop.kind === "test";
    const isTwin = (): boolean => chosenLanguage() !== listing.language;
    return {
      ...setup,
      narrate: (view) => (isTwin() && !atLoop(view) ? twin : setup).narrate(view),
      note: (view, frame) => (isTwin() ? twin : setup).note?.(view, frame),
      state: setup.state && ((props) => (isTwin() ? twin : setup).state?.(props)),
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
