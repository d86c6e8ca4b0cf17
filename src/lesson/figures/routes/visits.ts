import type { Square } from "../../../debugger/puzzle.ts";
import { firstFrame } from "../../../puzzles/firstFrame.ts";
import { same } from "../../../puzzles/kit/board/geometry.ts";

export interface Visit {
  size: number;
  /** From the start to the square that is visited. */
  path: Square[];
  /** The ways on from that square, each beginning with it. */
  routes: Square[][];
}

function routesFrom(here: Square, marked: Square[], size: number): Square[][] {
  const { x, y } = here;
  if (x === size - 1 && y === size - 1) return [[here]];
  return [
    { x, y: y - 1 },
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
  ]
    .filter((to) => Math.min(to.x, to.y) >= 0 && Math.max(to.x, to.y) < size)
    .filter((to) => !marked.some((one) => same(one, to)))
    .flatMap((to) => routesFrom(to, [...marked, to], size))
    .map((route) => [here, ...route]);
}

/** Where the search with the wrong memo stands when it first reaches a tagged line. */
export async function visitAt(tag: string): Promise<Visit> {
  const { view } = await firstFrame("routes-wrong-memo", {}, [{ to: "line", tag, nth: 1 }]);
  const size = view.outer.size as number;
  const path = view.stack.map(({ variables: { x, y } }) => ({ x, y }) as Square).reverse();
  return { size, path, routes: routesFrom(path[path.length - 1], path, size) };
}
