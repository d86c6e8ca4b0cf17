import type { Square } from "../../../debugger/puzzle.ts";
import { type Size, same, squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { jumpsOn } from "../../../puzzles/knight/rules.ts";

/** The groups of squares between which a knight cannot travel once `removed` are gone. */
export function findIslands(size: Size, removed: Square[]): Square[][] {
  const seen = [...removed];
  const claim = (square: Square): boolean =>
    !seen.some((other) => same(other, square)) && seen.push(square) > 0;

  const found: Square[][] = [];
  for (const first of squaresOf(size)) {
    if (!claim(first)) continue;
    const island = [first];
    for (const square of island) island.push(...jumpsOn(size, square).filter(claim));
    found.push(island);
  }
  return found;
}
