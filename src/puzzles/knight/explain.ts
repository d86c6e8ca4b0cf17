import type { Sentence, Square } from "../../debugger/puzzle.ts";
import type { Moment } from "../../runtime/moment.ts";
import { named, same } from "../kit/board/geometry.ts";
import { say, shown } from "../kit/say.ts";
import type { Search } from "./search.ts";
import { callOf, FREE, markAt, pathOf } from "./state.ts";

/** Why `guess` is not the square that is marked on the way from `view` to `next`. */
export function explain(search: Search, view: Moment, next: Moment, guess: Square): Sentence {
  const { rules, cursor } = search;
  if (next.depth === 1) return say`Nothing is marked yet, and the first call is for the start.`;

  const from = callOf(next.stack[1]);
  const knight = pathOf(rules, view).at(-1) ?? from;
  const backUp = same(knight, from)
    ? []
    : say`The search goes no further from ${named(knight)}, and first backs up to ${named(from)}. `;

  const mark = markAt(next, guess) as number;
  if (mark !== FREE) {
    return say`${backUp}Square ${named(guess)} is still ${shown("marked")}, as move ${mark}, so it cannot be marked again.`;
  }
  const attempts = cursor(rules, next, 1);
  const attempt = attempts.find((other) => same(other, guess));
  if (!attempt)
    return say`${backUp}Square ${named(guess)} is not a knight’s move from ${named(from)}.`;

  const way = `Square ${named(guess)} is direction ${attempt.label} from ${named(from)}`;
  if (attempt.state !== "waiting") {
    return say`${backUp}${way}, and that call has already ${shown(attempt.state)} it. A cursor never goes back.`;
  }
  const first = attempts.find(({ state }) => state === "trying");
  return say`${backUp}${way}, a legal move, but ${shown("trying", `direction ${first?.label}`)} is free too and is tried first.`;
}
