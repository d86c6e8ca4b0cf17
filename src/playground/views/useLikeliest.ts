import { useState } from "preact/hooks";
import { changedSquares, type Grid } from "./grids.ts";

interface Habits {
  last: Grid;
  changes: boolean;
  /** A grid that gains rows is a list of results. */
  grows: boolean;
}

/** The grid most likely to be the search's board, going by how each has behaved so far. */
export function useLikeliest(grids: Grid[]): Grid | undefined {
  const [seen] = useState(() => new Map<string, Habits>());

  function score(grid: Grid): number {
    const { name, flat, width, height } = grid;
    const known = seen.get(name) ?? { last: grid, changes: false, grows: false };
    const changes = known.changes || changedSquares(known.last, grid).length > 0;
    const grows = known.grows || known.last.height !== height || known.last.flat !== flat;
    seen.set(name, { last: grid, changes, grows });
    if (grows) return 0;
    const isTable = name === name.toUpperCase();
    const isRoomy = Math.min(width, height) > 2;
    if (flat) return changes ? 5 : isTable ? 1 : 3;
    return changes ? 8 : isRoomy ? (isTable ? 6 : 7) : isTable ? 2 : 4;
  }

  const scores = grids.map(score);
  return grids[scores.indexOf(Math.max(...scores))];
}
