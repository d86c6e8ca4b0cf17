/**
 * Knuth's estimate of a search tree's size. A probe walks from the root to a leaf at random and
 * pretends that every branch looks like the one it took: with d₁, d₂, … choices on the way, the
 * tree would hold 1 + d₁ + d₁d₂ + … marks. One probe can be far out, but the mean of all possible
 * probes, each weighted by its chance, is exactly the true size.
 */
import type { Size } from "../kit/board/geometry.ts";
import { knightGraph } from "./graph.ts";

export interface Search extends Size {
  startX: number;
  startY: number;
}

export interface Probe {
  /** Squares, numbered in reading order. */
  path: number[];
  /** How many free moves there were from each square of the path but the last. */
  choices: number[];
  marks: number;
}

const BATCHES = 100;
const BATCH = 500;

export function prober(search: Search, random: () => number = Math.random): () => Probe {
  const graph = knightGraph(search);
  const taken = new Uint8Array(graph.length);
  const free = new Int32Array(8);
  return () => {
    const probe: Probe = { path: [], choices: [], marks: 0 };
    let at = search.startY * search.width + search.startX;
    let branches = 1;
    taken.fill(0);
    for (;;) {
      taken[at] = 1;
      probe.path.push(at);
      probe.marks += branches;
      let count = 0;
      for (const to of graph[at]) if (taken[to] === 0) free[count++] = to;
      if (count === 0) return probe;
      probe.choices.push(count);
      branches *= count;
      at = free[Math.floor(random() * count)];
    }
  };
}

/** The marks that the plain search would make in all. Lets the page draw between batches. */
export async function estimateMarks(search: Search, random?: () => number): Promise<number> {
  const probe = prober(search, random);
  let sum = 0;
  for (let batch = 0; batch < BATCHES; batch++) {
    for (let n = 0; n < BATCH; n++) sum += probe().marks;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return sum / (BATCHES * BATCH);
}
