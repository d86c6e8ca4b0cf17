import type { Square } from "../../debugger/puzzle.ts";
import { squaresOf } from "../../puzzles/kit/board/geometry.ts";
import type { Moment } from "../../runtime/moment.ts";
import type { Value } from "../../runtime/value.ts";
import { entriesOf, sameValue } from "../../runtime/value.ts";

export interface Grid {
  /** Such as `board` or `this.cells`. */
  name: string;
  rows: Value[][];
  width: number;
  height: number;
  /** A plain list, drawn as one row. */
  flat: boolean;
}

const MOST_CELLS = 2500;
const LONGEST_LIST = 24;
const MOST_GRIDS = 12;

function listOf(value: Value): Value[] | undefined {
  if (Array.isArray(value)) return value;
  const whole = typeof value === "object" && value?.kind === "list" && value.more === 0;
  return whole ? value.entries.map(([, item]) => item) : undefined;
}

function gridOf(name: string, list: Value[]): Grid | undefined {
  const [first] = list;
  const isText =
    list.length > 1 &&
    typeof first === "string" &&
    first.length > 1 &&
    list.every((row) => typeof row === "string" && row.length === first.length);
  const nested = Array.from(list, (row) => (isText ? [...String(row)] : listOf(row)));
  if (nested.length > 0 && nested.every((row) => row !== undefined)) {
    const width = Math.max(...nested.map((row) => row.length));
    const fits = width > 0 && width * list.length <= MOST_CELLS;
    return fits ? { name, rows: nested, width, height: list.length, flat: false } : undefined;
  }
  if (list.length > LONGEST_LIST || list.some((item) => item && typeof item === "object")) return;
  return { name, rows: [list], width: list.length, height: 1, flat: true };
}

function within(name: string, value: Value, depth: number): Grid[] {
  const list = listOf(value);
  if (list) return [gridOf(name, list) ?? []].flat();
  if (depth === 0 || typeof value !== "object" || Array.isArray(value)) return [];
  if (value?.kind !== "object") return [];
  return entriesOf(value).flatMap(([key, item]) => within(`${name}.${key}`, item, depth - 1));
}

/** The grids that a call can see, and those of its nearest callers, so a helper hides nothing. */
export function gridsOf({ stack, outer }: Moment, frame: number): Grid[] {
  const [own, ...callers] = stack.slice(frame, frame + 4).map(({ variables }) => variables);
  const scope: Record<string, Value> = Object.assign({}, ...callers.reverse(), outer, own);
  return Object.entries(scope)
    .flatMap(([name, value]) => within(name, value, 2))
    .sort((a, b) => Number(a.flat) - Number(b.flat) || a.name.localeCompare(b.name))
    .slice(0, MOST_GRIDS);
}

/** The squares of `now` that were different or absent before. */
export function changedSquares(before: Grid, now: Grid): Square[] {
  const size = { width: Math.max(before.width, now.width), height: now.height };
  return squaresOf(size).filter(({ x, y }) => !sameValue(before.rows[y]?.[x], now.rows[y][x]));
}
