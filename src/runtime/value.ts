/**
 * A bounded copy of a program's value that can cross to the page. Primitives and plain arrays that
 * fit the bound stand for themselves, so a board arrives as `number[][]`.
 */
export type Value = number | string | boolean | bigint | null | undefined | Value[] | Composite;

/** An object, Map, Set, typed array, function, symbol, cycle, or an array that was cut short. */
export interface Composite {
  kind: "object" | "list" | "map" | "set" | "opaque";
  /** Such as `Object`, `MiniSudoku`, `Map(3)`, `Int32Array(9)`, `function jump` or `[circular]`. */
  label: string;
  entries: [key: string, value: Value][];
  /** How many entries were left out. */
  more: number;
}

export type Variables = Record<string, Value>;
