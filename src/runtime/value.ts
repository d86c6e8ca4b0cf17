/**
 * A bounded copy of a program's value that can cross to the page. Primitives and plain arrays that
 * fit the bound stand for themselves, so a board arrives as `number[][]`. Within one moment, one object
 * of the program is one object here, however deep it lies, so `===` tells aliases from copies.
 */
export type Value = number | string | boolean | bigint | null | undefined | Value[] | Composite;

/** An object, Map, Set, typed array, function, symbol, cycle, or an array that was cut short. */
export interface Composite {
  kind: "object" | "list" | "tuple" | "map" | "set" | "opaque";
  /** Such as `Object`, `MiniSudoku`, `Map(3)`, `Int32Array(9)`, `function jump` or `[circular]`. */
  label: string;
  entries: [key: string, value: Value][];
  /** How many entries were left out. */
  more: number;
  /** There are at least that many: counting them would take too long. */
  uncounted?: boolean;
}

export type Variables = Record<string, Value>;

/** Writes a value on one line of about `room` characters, as a language would. */
export type Spell = (value: Value, room?: number) => string;

export function isComposite(value: Value): value is Composite {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function entriesOf(value: Value): [key: string, value: Value][] {
  if (Array.isArray(value)) return value.map((item, index) => [String(index), item]);
  return isComposite(value) ? value.entries : [];
}

export function sameValue(a: Value, b: Value): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (!isComposite(a) || !isComposite(b)) return Object.is(a, b);
  return a.label === b.label && sameValue(a.entries, b.entries);
}
