import type { Square } from "../../debugger/puzzle.ts";
import { rowsOf } from "../../explain/grids.ts";
import { placesOf } from "../../explain/values.ts";
import { indicesOf } from "../../languages/lines.ts";
import { sameValue, type Value, type Variables } from "../../runtime/value.ts";
import type { Subject } from "./subject.ts";

export interface Grid {
  /** Such as `board` or `this.cells`. */
  name: string;
  rows: Value[][];
}

const MOST_GRIDS = 12;

/** The grids in a scope, with the search's board first. */
export function gridsOf({ board, answers }: Subject, scope: Variables): Grid[] {
  const grids = placesOf(scope).flatMap(([name, value]) => {
    const rows = answers.includes(name) ? undefined : rowsOf(value, name === board);
    return rows ? { name, rows } : [];
  });
  const rank = ({ name, rows }: Grid): number => (name === board ? 0 : rows[0].length > 2 ? 1 : 2);
  return grids.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_GRIDS);
}

export function changedSquares(before: Grid, now: Grid): Square[] {
  return now.rows.flatMap((row, y) =>
    row.flatMap((cell, x) => (sameValue(before.rows[y]?.[x], cell) ? [] : { x, y })),
  );
}

/** The square that these variables name, going by how the code indexes the board. */
export function squareIn({ lines, board }: Subject, variables: Variables): Square | undefined {
  for (const indices of board ? lines.flatMap((code) => indicesOf(code, board)) : []) {
    const folded = /^(\w+) *\* *[\w.]+ *\+ *(\w+)$/.exec(indices[0])?.slice(1);
    const [y, x] = (folded ?? indices).map((name) =>
      Object.hasOwn(variables, name) ? variables[name] : undefined,
    );
    if (typeof x === "number" && typeof y === "number") return { x, y };
  }
  return undefined;
}

/** A grid of flags means little without the grid of the same shape that they are about. */
export function groundOf({ rows }: Grid, grids: Grid[]): Grid | undefined {
  const isFlags = (cells: Value[][]): boolean =>
    cells.every((row) => row.every((cell) => typeof cell === "boolean"));
  if (!isFlags(rows)) return undefined;
  return grids.find(
    (other) =>
      other.rows.length === rows.length &&
      other.rows[0].length === rows[0].length &&
      !isFlags(other.rows),
  );
}
