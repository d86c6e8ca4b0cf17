/**
 * Digs a maze with the search that solves it: a random walk from room to room that never unmarks.
 * Rooms are the squares whose coordinates are both even. The walk leaves one route between any two,
 * and each further wall that is knocked through adds a loop.
 */
import type { Square } from "../../debugger/puzzle.ts";
import { type Size, squaresOf } from "../kit/board/geometry.ts";
import { DIRECTIONS, type Walls } from "./maze.ts";

export function generate({ width, height }: Size, seed: number, loops: number): Walls {
  const shuffled = shuffler(seed);
  const odd = { width: (width - 1) | 1, height: (height - 1) | 1 };
  const walls = Array.from({ length: odd.height }, () => new Array<number>(odd.width).fill(1));

  function dig({ x, y }: Square): void {
    walls[y][x] = 0;
    for (const { dx, dy } of shuffled(DIRECTIONS)) {
      if (walls[y + 2 * dy]?.[x + 2 * dx] !== 1) continue;
      walls[y + dy][x + dx] = 0;
      dig({ x: x + 2 * dx, y: y + 2 * dy });
    }
  }

  // From the middle, so that the corridor from a corner soon forks.
  dig({ x: 2 * Math.floor(odd.width / 4), y: 2 * Math.floor(odd.height / 4) });
  const partitions = squaresOf(odd).filter(({ x, y }) => (x + y) % 2 === 1 && walls[y][x]);
  for (const { x, y } of shuffled(partitions).slice(0, loops)) walls[y][x] = 0;
  return stretch(walls, height).map((row) => stretch(row, width));
}

/** An even side gets one wall of double thickness. */
function stretch<T>(items: T[], length: number): T[] {
  return items.length < length ? items.toSpliced(1, 0, items[1]) : items;
}

/** Seeds are kept in links, so this sequence (Lehmer's generator) must never change. */
function shuffler(seed: number): <T>(items: T[]) => T[] {
  let state = (seed + 1) * 1009;
  function next(): number {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  }
  return (items) =>
    items
      .map((item) => ({ item, key: next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
}
