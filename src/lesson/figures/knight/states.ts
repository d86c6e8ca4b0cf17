import type { Square } from "../../../debugger/puzzle.ts";
import { type Size, squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { knightGraph } from "../../../puzzles/knight/graph.ts";

/** The knight's square and the set of marked squares, as one number. For up to 40 squares. */
function stateOf(path: number[]): number {
  return path.reduce((key, square) => key + 64 * 2 ** square, path[path.length - 1]);
}

function longer(graph: number[][], path: number[]): number[][] {
  const free = graph[path[path.length - 1]].filter((to) => !path.includes(to));
  return free.map((to) => [...path, to]);
}

/** How many different states the search from the corner meets. */
export function countStates(size: Size): number {
  const graph = knightGraph(size);
  const seen = new Set<number>();
  function visit(path: number[]): void {
    const state = stateOf(path);
    if (seen.has(state)) return;
    seen.add(state);
    longer(graph, path).forEach(visit);
  }
  visit([0]);
  return seen.size;
}

/** Two of the shortest paths from the corner that lead to one state; none if no two do. */
export function meetingPaths(size: Size): Square[][] {
  const graph = knightGraph(size);
  const squares = squaresOf(size);
  for (let paths = [[0]]; paths.length > 0; paths = paths.flatMap((path) => longer(graph, path))) {
    const alike = Map.groupBy(paths, stateOf)
      .values()
      .find(({ length }) => length > 1);
    if (alike) return alike.slice(0, 2).map((path) => path.map((square) => squares[square]));
  }
  return [];
}
