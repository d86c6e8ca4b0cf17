/** What a reader's own code gets besides: its puzzle's picture, and a say in what was inferred. */
import type { Setup } from "../../debugger/puzzle.ts";
import { type LineTag, TagChooser } from "./choosers.tsx";
import { EditedPicture } from "./EditedPicture.tsx";
import { Findings } from "./Findings.tsx";
import { waitingIn } from "./line.ts";
import { Picture } from "./Picture.tsx";
import { progressOf } from "./progress.ts";
import type { Origin } from "./puzzlePicture.ts";
import { DETAIL } from "./reader/detail.ts";
import { type Explained, explainedSetup, treeOf } from "./setup.tsx";
import { subjectOf } from "./subject.ts";

export interface ReadersCode extends Explained {
  /** The built-in puzzle that the code began as, whose picture it keeps. */
  origin?: Origin;
  /** The parts of the state that nodes show, if the reader has chosen them. */
  shown?: string[];
}

export function readerSetup({ origin: from, shown, ...explained }: ReadersCode): Setup {
  const setup = explainedSetup({ ...explained, detail: DETAIL });
  const subject = subjectOf(setup.listing, explained.explanation, DETAIL);
  const { search, findings } = subject;
  const progress = progressOf(subject);
  const builtIn = from?.puzzle.configure(from.params);
  const origin = builtIn?.picture && from;
  const { solution } = (builtIn ?? setup).totals;
  return {
    ...setup,
    ...((origin || search.length === 0) && {
      picture: (props) =>
        origin ? (
          <EditedPicture {...{ ...props, subject, origin }} />
        ) : (
          <Picture {...{ ...props, subject }} />
        ),
    }),
    waiting: (view, frame) => waitingIn(subject, view, frame),
    tree: treeOf(subject, shown),
    totals: { ...setup.totals, solution, hasTopLevel: true },
    tabs:
      search.length > 0
        ? [
            {
              id: "findings",
              title: "Findings",
              count: findings.length,
              draw: () => <Findings findings={findings} />,
            },
          ]
        : [],
    narrate(view) {
      const onTheWay = progress(view);
      return onTheWay ? [onTheWay] : setup.narrate(view);
    },
  };
}

/** Puts a menu beside each line that the source does not tag itself. */
export function taggable(
  { listing, aside }: Setup,
  code: ReadersCode,
  onTag: (line: number, tag?: LineTag) => void,
): Setup["aside"] {
  return (line) => {
    const { stops, tag } = listing.lines[line - 1];
    const isFree = stops && code.explanation.search.length > 0 && !code.listing.lines[line - 1].tag;
    return isFree ? (
      <TagChooser {...{ line, tag }} onChange={(chosen) => onTag(line, chosen)} />
    ) : (
      aside?.(line)
    );
  };
}
