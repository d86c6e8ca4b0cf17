import type { JSX } from "preact";
import type { Input } from "../../../content/programs/warnsdorff.ts";
import listing from "../../../content/programs/warnsdorff.ts?listing";
import type { Params, PictureProps, Puzzle, Setup } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import { Options } from "../kit/options.ts";
import { CURSOR_MARGIN } from "../knight/Cursor.tsx";
import { PathBoard } from "../knight/PathBoard.tsx";
import type { Rules } from "../knight/rules.ts";
import { paramsOf } from "../knight/rules.ts";
import type { Search } from "../knight/search.ts";
import { knightSetup } from "../knight/setup.tsx";
import { WITHOUT_DEAD_ENDS } from "./sentences.ts";
import { isVast, WayHome, withCount, withoutNumber } from "./warnsdorff/cells.tsx";
import { Fields } from "./warnsdorff/Fields.tsx";
import { explain, narrate } from "./warnsdorff/narrate.ts";
import { candidates, markedPath, type Policy, sortedCursor } from "./warnsdorff/state.ts";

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
        plain.picture?.(props)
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
    totals: (rules, plain) => {
      // Sorting leaves the plain search's tree as it was, but probes say little of a vast one.
      const plainTree = policy.backtrack && !policy.closed && !isVast(rules);
      return {
        ...(policy.closed && { solution: ["closed tour", "closed tours"], census: undefined }),
        counters: policy.backtrack ? plain.counters : WITHOUT_DEAD_ENDS,
        estimate: plainTree ? plain.estimate : undefined,
      };
    },
    extend: (plain, search) => {
      const { rules } = search;
      const { nextMark } = plain.board;
      return {
        title: `${plain.title}, ${policy.backtrack ? "Warnsdorff" : "bare rule"}`,
        picture: (props) => picture(plain, search, props),
        narrate: (view) => narrate(rules, policy, view) ?? plain.narrate(view),
        board: {
          ...plain.board,
          nextMark: nextMark && {
            square: nextMark.square,
            explain: (view, next, guess) =>
              explain(rules, policy, next, guess) ?? nextMark.explain(view, next, guess),
          },
        },
      };
    },
  });
}

export default {
  id: "warnsdorff",
  configure,
  paramsOf: (input: Input) => ({
    ...paramsOf(input),
    backtrack: input.backtrack ? "on" : "off",
    ties: input.outward ? "outward" : "order",
    tours: input.closed ? "closed" : "all",
  }),
} satisfies Puzzle;
