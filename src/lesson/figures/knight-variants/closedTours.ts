import type { Square } from "../../../debugger/puzzle.ts";
import { type Size, squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { CLOCKWISE } from "../../../puzzles/knight/rules.ts";
import { bareWalk } from "../../../puzzles/knight-variants/warnsdorff/walk.ts";

export type Obstacle = "odd" | "thin" | "four" | "short";

/** Why a board has no closed tour, by Schwenk's theorem (1991). Undefined if it has one. */
export function obstacle({ width, height }: Size): Obstacle | undefined {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if ((short * long) % 2 === 1) return "odd";
  if (short <= 2) return "thin";
  if (short === 4) return "four";
  return short === 3 && long <= 8 ? "short" : undefined;
}

/** A closed tour from any start will do, so the bare rule has many tries, each of them quick. */
export function findClosedTour(size: Size): Square[] | undefined {
  for (let turn = 0; turn < CLOCKWISE.length; turn++) {
    const order = CLOCKWISE.slice(turn) + CLOCKWISE.slice(0, turn);
    for (const start of squaresOf(size)) {
      const path = bareWalk({ ...size, start, order }, { closed: true, outward: false });
      if (path.length > 1 && path.length === size.width * size.height) return path;
    }
  }
  return undefined;
}
