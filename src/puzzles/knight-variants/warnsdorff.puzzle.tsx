import type { JSX } from "preact";
import listing from "../../../content/programs/warnsdorff.ts?listing";
import type { Params, PictureProps, Puzzle, Setup } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import { Options } from "../kit/options.ts";
import { CURSOR_MARGIN } from "../knight/Cursor.tsx";
import { PathBoard } from "../knight/PathBoard.tsx";
import type { Rules } from "../knight/rules.ts";
import type { Search } from "../knight/search.ts";
import { knightSetup } from "../knight/setup.tsx";
import { WITHOUT_DEAD_ENDS } from "./sentences.ts";
import { isVast, WayHome, withCount, withoutNumber } from "./warnsdorff/cells.tsx";
import { Fields } from "./warnsdorff/Fields.tsx";
import { explain, narrate } from "./warnsdorff/narrate.ts";
import { candidates, markedPath, type Policy, sortedCursor } from "./warnsdorff/reading.ts";

function amend(rules: Rules, policy: Policy, view: Moment): ReturnType<Required<Search>["amend"]> {
  const open = candidates(rules, policy, view);
  return (cell, square) => withCount(isVast(rules) ? withoutNumber(cell) : cell, square, open);
}

/** The bare rule leaves its marks as its calls return, so the knight stays where it stopped. */
function picture(
  plain: Setup,
  { rules, amend, overlay }: Search,
  props: PictureProps,
): JSX.Element {
  const { view, frame, cursor, ...pointer } = props;
  const returning = view.level > view.depth;
  return (
    <div class={isVast(rules) ? "board-frame vast" : "board-frame"}>
      {returning ? (
        <PathBoard
          {...pointer}
          width={rules.width}
          height={rules.height}
          margin={cursor ? CURSOR_MARGIN : 0}
          path={markedPath(rules, view)}
          amend={amend?.(rules, view)}
          stuck
        >
          {overlay?.(rules, view)}
        </PathBoard>
      ) : (
        plain.picture(props)
      )}
    </div>
  );
}

function configure(params: Params): Setup {
  const options = new Options(params);
  const policy: Policy = {
    backtrack: options.choice("backtrack", "on", ["on", "off"]) === "on",
    outward: options.choice("ties", "order", ["order", "outward"]) === "outward",
    closed: options.choice("tours", "all", ["all", "closed"]) === "closed",
  };
  return knightSetup(options, {
    program: "warnsdorff",
    listing,
    side: 8,
    maxSide: 50,
    input: policy,
    fields: (change) => <Fields params={options.params} change={change} />,
    cursor: (rules, view, index) => sortedCursor(rules, policy, view, index),
    amend: (rules, view) => amend(rules, policy, view),
    overlay: (rules, view) =>
      policy.closed &&
      view.level === rules.width * rules.height && <WayHome path={markedPath(rules, view)} />,
    extend: (plain, search) => {
      const { rules } = search;
      const { nextMark } = plain;
      // Sorting leaves the plain search's tree as it was, but probes say little of a vast one.
      const plainTree = policy.backtrack && !policy.closed && !isVast(rules);
      return {
        title: `${plain.title}, ${policy.backtrack ? "Warnsdorff" : "bare rule"}`,
        noun: policy.closed ? ["closed tour", "closed tours"] : plain.noun,
        picture: (props) => picture(plain, search, props),
        narrate: (view) => narrate(rules, policy, view) ?? plain.narrate(view),
        nextMark: nextMark && {
          square: nextMark.square,
          explain: (view, next, guess) =>
            explain(rules, policy, next, guess) ?? nextMark.explain(view, next, guess),
        },
        counters: policy.backtrack ? plain.counters : WITHOUT_DEAD_ENDS,
        estimate: plainTree ? plain.estimate : undefined,
      };
    },
  });
}

export default { id: "warnsdorff", configure } satisfies Puzzle;
