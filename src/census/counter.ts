/**
 * Counts the ways to finish a tour without listing them. A knight changes colour on every move, so
 * the free squares are two bit sets of at most 20 bits, one for each colour, and the colour of the
 * last square is known in advance. Every free square but that last one needs a way in and a way
 * out. Tables indexed by half a bit set give, in a few operations, all the squares that have fewer
 * than two free neighbours: such a square has to be taken now, and with too many of them the path
 * is hopeless. What can still be done depends only on the knight's square and the free squares, not
 * on the order in which the others were visited, so counts are kept in a cache of fixed size where
 * a newer entry overwrites an older one.
 */
import type { Size } from "../puzzles/kit/board/geometry.ts";
import { knightGraph } from "../puzzles/knight/graph.ts";

const HALF = 10;
const HALF_MASK = (1 << HALF) - 1;
/** A square's id is its bit, plus this if it is of the second colour. */
const SECOND = 32;
/** One megabyte. A larger cache has more hits, but they cost more than they save. */
const CACHE_BITS = 16;

/** For each half of each colour's bit set: the squares that it reaches once and twice. */
function reachTable(neighbours: Int32Array): Int32Array {
  const table = new Int32Array(4 << (HALF + 1));
  for (let part = 0; part < 4; part++) {
    const firstId = (part >> 1) * SECOND + (part & 1) * HALF;
    for (let set = 1; set <= HALF_MASK; set++) {
      const added = neighbours[firstId + 31 - Math.clz32(set & -set)];
      const to = ((part << HALF) | set) << 1;
      const from = ((part << HALF) | (set & (set - 1))) << 1;
      table[to] = table[from] | added;
      table[to + 1] = table[from + 1] | (table[from] & added);
    }
  }
  return table;
}

/** A function that counts the tours that begin with a path, given as squares in reading order. */
export function tourCounter(size: Size): (path: number[]) => number {
  const graph = knightGraph(size);
  const used = [0, 0];
  const ids = graph.map((_, square) => {
    const colour = ((square % size.width) + Math.floor(square / size.width)) & 1;
    return colour * SECOND + used[colour]++;
  });
  const bit = (square: number): number => 1 << (ids[square] % SECOND);
  const neighbours = new Int32Array(2 * SECOND);
  graph.forEach((targets, square) => {
    for (const target of targets) neighbours[ids[square]] |= bit(target);
  });
  const reach = reachTable(neighbours);
  const cache = new Int32Array(4 << CACHE_BITS);

  /** `next` holds the free squares of the other colour than `at`, and `same` those of its own. */
  function finish(at: number, next: number, same: number, left: number): number {
    let moves = neighbours[at] & next;
    if (left === 1) return moves === 0 ? 0 : 1;

    const part = at < SECOND ? 0 : 2;
    const low = ((part << HALF) | (same & HALF_MASK)) << 1;
    const high = (((part + 1) << HALF) | (same >> HALF)) << 1;
    if ((next & ~(reach[low] | reach[high])) !== 0) return 0;
    const twice = reach[low + 1] | reach[high + 1] | (reach[low] & reach[high]);
    const weak = next & ~twice;
    // With an odd number left the tour ends on this colour, so one weak square may wait.
    const urgent = left & 1 ? weak & (weak - 1) : weak;
    if ((urgent & (urgent - 1)) !== 0) return 0;
    if (urgent !== 0) moves &= weak;
    if (moves === 0) return 0;

    const other = ~at & SECOND;
    if ((moves & (moves - 1)) === 0) {
      return finish(other + 31 - Math.clz32(moves), same, next ^ moves, left - 1);
    }

    const key = next | (at << (2 * HALF));
    const hash = Math.imul(Math.imul(key, 0x9e3779b1) ^ same, 0x85ebca6b);
    const slot = (hash >>> (32 - CACHE_BITS)) << 2;
    if (cache[slot] === key && cache[slot + 1] === same) return cache[slot + 2];

    let tours = 0;
    for (; moves !== 0; moves &= moves - 1) {
      const move = moves & -moves;
      tours += finish(other + 31 - Math.clz32(move), same, next ^ move, left - 1);
    }
    cache[slot] = key;
    cache[slot + 1] = same;
    cache[slot + 2] = tours;
    return tours;
  }

  return (path) => {
    const left = graph.length - path.length;
    if (left === 0) return 1;
    const free = used.map((count) => (1 << count) - 1);
    for (const square of path) free[Math.floor(ids[square] / SECOND)] ^= bit(square);
    const at = ids[path[path.length - 1]];
    const colour = Math.floor(at / SECOND);
    // An odd board has one square more of the first colour, so a tour has to start on it.
    if (graph.length % 2 === 1 && ids[path[0]] >= SECOND) return 0;
    return finish(at, free[1 - colour], free[colour], left);
  };
}
