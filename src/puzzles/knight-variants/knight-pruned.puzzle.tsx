import listing from "../../../content/programs/knight-pruned.ts?listing";
import type { Puzzle, Sentence, Square } from "../../debugger/puzzle.ts";
import type { Frame, Moment } from "../../runtime/moment.ts";
import { named, same } from "../kit/board/geometry.ts";
import { markedSquare } from "../kit/coordinates.ts";
import { Options } from "../kit/options.ts";
import { say, shown } from "../kit/say.ts";
import { explain as explainPlain } from "../knight/explain.ts";
import { jumpsFrom, paramsOf, type Rules } from "../knight/rules.ts";
import type { Search } from "../knight/search.ts";
import { exhaustive, knightSetup } from "../knight/setup.tsx";
import { callOf, cursorOf, FREE, holds, isLast, markAt } from "../knight/state.ts";
import { tally } from "./sentences.ts";
import "./variants.css";

/** The squares that a call's mark cuts off. The listing only asks whether there is one. */
function cutOff(rules: Rules, view: Moment, frame: Frame): Square[] {
  const call = callOf(frame);
  const hasMarked = holds(view, frame) || frame.stop.tag === "end";
  if (!hasMarked || call.move + 2 >= rules.width * rules.height) return [];
  const open = (square: Square): boolean => {
    const mark = markAt(view, square);
    return mark !== undefined && !same(square, call) && (mark === FREE || mark > call.move);
  };
  return jumpsFrom(call).filter((square) => open(square) && !jumpsFrom(square).some(open));
}

function narrate({ rules }: Search, view: Moment): Sentence | undefined {
  if (view.outcome) return say`Every path has been tried or ruled out: ${tally(view)}.`;
  const [frame] = view.stack;
  const call = callOf(frame);
  const here = named(call);
  const [lost] = cutOff(rules, view, frame);
  const { tag } = frame.stop;

  if (tag === "prune" && !lost) {
    return isLast(rules, { ...call, move: call.move + 1 })
      ? say`Only one square is left, and the last square needs no way out. The call goes on to its loop.`
      : say`No free square a move from ${here} has lost its last way out, so the call goes on to its loop.`;
  }
  if (!lost) return undefined;
  switch (tag) {
    case "full":
      return say`${here} is now ${shown("marked")} as move ${call.move}. That cuts off ${named(lost)}: it has no free neighbour left.`;
    case "prune":
      return say`Go to ${named(lost)} now and the knight is stuck; go elsewhere and it can never get there. No tour starts like this, so the call skips its loop.`;
    case "unmark":
      return say`Pruned, with no direction tried. This line will ${shown("explored", "unmark")} ${here}, which opens ${named(lost)} again.`;
    default:
      return undefined;
  }
}

/** Why a square that the plain search would mark next is not marked: its call was pruned. */
function explain(rules: Rules, view: Moment, guess: Square): Sentence | undefined {
  const frame = view.stack.find((other) => holds(view, other));
  const [lost] = frame ? cutOff(rules, view, frame) : [];
  if (!frame || !lost || markAt(view, guess) !== FREE) return undefined;
  const here = callOf(frame);
  if (!jumpsFrom(here).some((jump) => same(jump, guess))) return undefined;
  const why = same(guess, lost) ? "it" : named(lost);
  return say`${named(guess)} is a legal move, but the mark on ${named(here)} has cut ${why} off: it has no free neighbour left. So this call is ${shown("rejected", "pruned")}, tries no direction, and unmarks.`;
}

export default {
  id: "knight-pruned",
  configure: (params) =>
    knightSetup(new Options(params), {
      program: "knight-pruned",
      listing,
      cursor: (rules, view, index) =>
        view.stack[index] && cutOff(rules, view, view.stack[index]).length
          ? []
          : cursorOf(rules, view, index),
      amend: (rules, view) => {
        const [frame] = view.stack;
        const lost = frame && holds(view, frame) ? cutOff(rules, view, frame) : [];
        return (cell, square) =>
          lost.some((other) => same(other, square))
            ? { label: "free, cut off", class: "cut-off", content: "×" }
            : cell;
      },
      totals: (rules) => ({ ...exhaustive(rules), estimate: undefined }),
      extend: (plain, search) => ({
        title: `${plain.title}, pruned`,
        narrate: (view) => narrate(search, view) ?? plain.narrate(view),
        board: {
          ...plain.board,
          nextMark: {
            square: markedSquare,
            explain: (view, next, guess) =>
              explain(search.rules, view, guess) ?? explainPlain(search, view, next, guess),
          },
        },
        note: (view, index) => {
          const frame = view.stack[index];
          if (frame?.stop.tag !== "prune") return plain.note?.(view, index);
          const [lost] = cutOff(search.rules, view, frame);
          return lost ? `cuts off ${named(lost)}` : "cuts off nothing";
        },
      }),
    }),
  paramsOf,
} satisfies Puzzle;
