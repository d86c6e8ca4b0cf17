import type { JSX } from "preact";
import type { Square } from "../../../debugger/puzzle.ts";
import { type Size, same, squaresOf, through } from "../../../puzzles/kit/board/geometry.ts";
import { jumpsOn } from "../../../puzzles/knight/rules.ts";

/** A line for every knight's move on a board, but for those that touch a square in `without`. */
export function Web({ size, without = [] }: { size: Size; without?: Square[] }): JSX.Element {
  const present = (square: Square): boolean => !without.some((other) => same(other, square));
  const moves = squaresOf(size).flatMap((from) =>
    jumpsOn(size, from)
      .filter((to) => to.x > from.x && present(from) && present(to))
      .map((to) => `M${through([from, to])}`),
  );
  return <path class="knight-web" d={moves.join("")} />;
}
