import type { Square } from "../../../debugger/puzzle.ts";

/** A probe's path on a board of this width. */
export function squaresAlong(path: number[], width: number): Square[] {
  return path.map((square) => ({ x: square % width, y: Math.floor(square / width) }));
}
