import type { Value } from "../runtime/value.ts";
import { isContainer, isWhole, itemsOf, kindOf } from "./values.ts";

const MOST_CELLS = 2500;

function listOf(value: Value): Value[] | undefined {
  return isWhole(value) && kindOf(value) !== "set" ? itemsOf(value) : undefined;
}

/** The rows of a rectangle of lists or strings or, if `flat`, of a list whose length is a square. */
export function rowsOf(value: Value, flat = false): Value[][] | undefined {
  const list = typeof value === "string" && flat ? [...value] : listOf(value);
  if (!list?.length) return undefined;
  const lengthOf = (row: Value): number =>
    typeof row === "string" ? row.length : (listOf(row)?.length ?? 0);
  const width = lengthOf(list[0]);
  if (width > 1 && list.every((row) => lengthOf(row) === width)) {
    if (width * list.length > MOST_CELLS) return undefined;
    return list.map((row) => (typeof row === "string" ? row.split("") : (listOf(row) as Value[])));
  }
  const side = Math.sqrt(list.length);
  if (!flat || side < 2 || !Number.isInteger(side) || list.some(isContainer)) return undefined;
  return Array.from({ length: side }, (_, y) => list.slice(y * side, (y + 1) * side));
}
