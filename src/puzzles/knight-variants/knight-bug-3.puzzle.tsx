/** The shared loop counter. Every call's cursor shows the one `i`, so they all move together. */

import listing from "../../../content/programs/knight-bug-3.ts?listing";
import type { Puzzle, Sentence } from "../../debugger/puzzle.ts";
import type { Frame, Moment } from "../../runtime/moment.ts";
import { named } from "../kit/board/geometry.ts";
import { Options } from "../kit/options.ts";
import { say, shown } from "../kit/say.ts";
import { jumpsFrom, paramsOf, type Rules } from "../knight/rules.ts";
import { knightSetup } from "../knight/setup.tsx";
import { attempts, type CursorReader, callOf, cursorOf, isLast, setUp } from "../knight/state.ts";
import { returns, tally } from "./sentences.ts";

function hasLooped(rules: Rules, frame: Frame): boolean {
  const lines = ["loop", "recurse", "unmark", "end"];
  return lines.includes(frame.stop.tag ?? "") && !isLast(rules, callOf(frame));
}

const cursor: CursorReader = (rules, view, index) => {
  const frame = view.stack[index];
  if (!frame || !hasLooped(rules, frame)) return cursorOf(rules, view, index);
  const i = setUp(view.outer).i;
  const call = callOf(frame);
  const jumps = jumpsFrom(call, rules.order);
  const overwritten = i > 8 || view.stack.slice(0, index).some((inner) => hasLooped(rules, inner));
  if (!overwritten) return attempts(view, call, jumps, i);

  // The call got as far as its first open direction, and will never try the rest.
  const finished = attempts(view, call, jumps, 8);
  const reached = finished.findIndex(({ state }) => state === "explored");
  return finished.map((attempt, at) => ({
    ...attempt,
    state: at === i ? "trying" : at > reached ? "waiting" : attempt.state,
  }));
};

function narrate(rules: Rules, view: Moment): Sentence | undefined {
  if (view.outcome) return say`The program has ended with ${tally(view)}.`;
  const [frame] = view.stack;
  const i = setUp(view.outer).i;
  const here = named(callOf(frame));
  const jump = jumpsFrom(callOf(frame), rules.order)[i];
  const direction = shown("trying", `direction ${jump?.label}`);
  switch (frame.stop.tag) {
    case "loop":
      if (i === 0) return say`The call at ${here} starts its loop with i = 0, ${direction}.`;
      return jump
        ? say`Back in the call at ${here}, i moves on to ${i}: ${direction} is next.`
        : say`Back in the call at ${here}, i moves on to ${i}. That is not less than 8, so the loop ends.`;
    case "recurse":
      return say`A new call will try ${direction}, to ${named(jump)}. The call at ${here} waits on this line.`;
    case "unmark":
      return hasLooped(rules, frame) && i > 8
        ? say`The loop at ${here} is over. This line will ${shown("explored", "unmark")} the square.`
        : undefined;
    case "end":
      return say`${here} is ${shown("explored", "unmarked")}. ${returns(view)}`;
    default:
      return undefined;
  }
}

export default {
  id: "knight-bug-3",
  configure: (params) =>
    knightSetup(new Options(params), {
      program: "knight-bug-3",
      listing,
      cursor,
      totals: () => ({ estimate: undefined }),
      extend: (plain, { rules }) => ({
        title: `${plain.title}, bug 3`,
        narrate: (view) => narrate(rules, view) ?? plain.narrate(view),
        note: (view, index) =>
          ["loop", "recurse"].includes(view.stack[index]?.stop.tag ?? "")
            ? `i = ${view.outer.i}`
            : plain.note?.(view, index),
      }),
    }),
  paramsOf,
} satisfies Puzzle;
