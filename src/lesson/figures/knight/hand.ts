import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import { named, type Size, same } from "../../../puzzles/kit/board/geometry.ts";
import { say, shown } from "../../../puzzles/kit/say.ts";
import { direction, jumpsOn } from "../../../puzzles/knight/rules.ts";
import { plural } from "../../../text/numbers.ts";

/** A game played by hand. */
export interface Hand {
  path: Square[];
  /** What the last action did. */
  marked?: boolean;
  unmarked?: Square;
  refused?: Sentence;
}

export function openJumps(size: Size, path: Square[]): Square[] {
  const knight = path.at(-1);
  if (!knight) return [];
  return jumpsOn(size, knight).filter((jump) => !path.some((square) => same(square, jump)));
}

export function takeBack({ path }: Hand): Hand {
  return { path: path.slice(0, -1), unmarked: path.at(-1) };
}

/** Moves the knight to a square, or takes its last move back if it already stands there. */
export function pick(hand: Hand, square: Square): Hand {
  const { path } = hand;
  const knight = path.at(-1);
  if (same(knight, square)) return takeBack(hand);
  const move = path.findIndex((other) => same(other, square));
  if (move >= 0) {
    const refused = say`${named(square)} is already ${shown("marked")}, as move ${move}. A tour visits each square only once.`;
    return { path, refused };
  }
  if (knight && !direction(knight, square)) {
    const refused = say`${named(square)} is not a knight’s move from ${named(knight)}: go two squares one way and one across.`;
    return { path, refused };
  }
  return { path: [...path, square], marked: true };
}

export function comment(size: Size, { path, unmarked }: Hand): Sentence {
  const knight = path.at(-1);
  if (!knight) return say`Choose any square to start on.`;
  const left = size.width * size.height - path.length;
  if (!left)
    return say`${shown("solution", "A tour!")} The knight has visited every square exactly once.`;
  const open = openJumps(size, path).length;
  if (!open) {
    return say`A dead end, with ${plural(left, ["square", "squares"])} not visited. Take a move back and try another way.`;
  }
  const ways = plural(open, ["free square", "free squares"]);
  return unmarked
    ? say`${named(unmarked)} is free again. From ${named(knight)} the knight can reach ${ways}.`
    : say`Move ${path.length - 1} is on ${named(knight)}. From here the knight can reach ${ways}.`;
}
