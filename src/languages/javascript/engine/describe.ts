import type { Composite, Value } from "../../../runtime/value.ts";
import { redefined } from "./copy/redefined.ts";
import { className, dataProperty, errorText, kindOf } from "./kinds.ts";
import { privateFields } from "./privates.ts";

/** Enough for one variable to hold a 50×50 board, in rows or flat. */
const CELLS_EACH = 3_000;
const CELLS_IN_ALL = 20_000;
/** What a variable still gets when those before it have used up the rest. */
const CELLS_AT_LEAST = 20;
const ENTRIES = 100;
const NESTING = 8;
const CHARACTERS = 2_600;
/** A string costs a cell for each so many of its characters. */
const CHARACTERS_A_CELL = 20;

const ACCESSOR = Symbol();

export type Describe = (value: unknown) => Value;

function opaque(label: string): Composite {
  return { kind: "opaque", label, entries: [], more: 0 };
}

function ownValue(object: object, key: string): unknown {
  const property = Object.getOwnPropertyDescriptor(object, key);
  return !property || "value" in property ? property?.value : ACCESSOR;
}

function keyText(key: Value): string {
  if (Array.isArray(key)) return `[${key.map(keyText).join(", ")}]`;
  if (typeof key === "string") return JSON.stringify(key);
  if (typeof key === "bigint") return `${key}n`;
  if (typeof key !== "object" || key === null) return String(key);
  if (key.kind !== "object") return key.label;
  const fields = key.entries.map(
    ([name, value]) => `${name}: ${Object(value) === value ? "…" : keyText(value)}`,
  );
  return `${key.label === "Object" ? "" : `${key.label} `}{${fields.join(", ")}}`;
}

/** A different text for each key. Strings are quoted only where keys of other types stand beside them. */
function keyTexts(keys: Value[]): string[] {
  const onlyStrings = keys.every((key) => typeof key === "string");
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const text = onlyStrings ? (key as string) : keyText(key);
    const count = (seen.get(text) ?? 0) + 1;
    seen.set(text, count);
    return count === 1 ? text : `${text} (${count})`;
  });
}

/** Describes the values of one moment, within one budget. A shared object is described once. */
export function describer(): Describe {
  const described = new Map<unknown, Value>();
  const inner = new Map<object, { description: Value; cost: number }>();
  const path: object[] = [];
  let spare = CELLS_IN_ALL;
  let cells = 0;

  function composite(
    kind: Composite["kind"],
    label: string,
    size: number,
    source: Iterable<[unknown, unknown]>,
  ): Composite {
    const keys: Value[] = [];
    const values: Value[] = [];
    // A short typed array may well be a board.
    const limit = kind === "list" && size <= cells ? size : ENTRIES;
    for (const [key, value] of source) {
      if (keys.length >= limit || cells <= 0 || path.length > NESTING) break;
      keys.push(kind === "map" ? visit(key) : String(kind === "set" ? keys.length : key));
      values.push(visit(value));
    }
    const entries = keyTexts(keys).map((key, index): [string, Value] => [key, values[index]]);
    return { kind, label, entries, more: size - entries.length };
  }

  function visitArray(array: unknown[]): Value {
    const { length } = array;
    const limit = path.length > NESTING ? 0 : Math.min(length, length <= cells ? length : ENTRIES);
    const items: Value[] = [];
    const mayHaveGetters = redefined.has(array);
    for (let i = 0; i < limit && cells > 0; i++) {
      items.push(visit(mayHaveGetters ? ownValue(array, String(i)) : array[i]));
    }
    if (items.length === length) return items;
    const entries = items.map((item, index): [string, Value] => [String(index), item]);
    return { kind: "list", label: `Array(${length})`, entries, more: length - items.length };
  }

  function visitObject(object: object): Value {
    if (Array.isArray(object)) return visitArray(object);
    const name = className(object) ?? "Object";
    const kind = kindOf(object);
    if (kind === "Map" || kind === "Set") {
      const { prototype } = kind === "Map" ? Map : Set;
      const size = Reflect.get(prototype, "size", object);
      const entries = Reflect.apply(prototype.entries, object, []);
      return composite(kind === "Map" ? "map" : "set", `${name}(${size})`, size, entries);
    }
    if (kind === "TypedArray") {
      const { length } = object as Uint8Array;
      return composite("list", `${name}(${length})`, length, (object as Uint8Array).entries());
    }
    if (kind === "Error") return opaque(errorText(object));
    if (kind === "RegExp") return opaque(RegExp.prototype.toString.call(object));
    if (kind === "Date") return opaque(Date.prototype.toUTCString.call(object));
    const keys = Object.keys(object);
    const hidden = privateFields(object);
    const shown = [
      ...keys.slice(0, ENTRIES).map((key): [string, unknown] => [key, ownValue(object, key)]),
      ...hidden,
    ];
    return composite("object", name, keys.length + hidden.length, shown);
  }

  function visit(value: unknown): Value {
    cells--;
    if (typeof value === "string") {
      cells -= Math.floor(Math.min(value.length, CHARACTERS) / CHARACTERS_A_CELL);
      return value.length > CHARACTERS ? `${value.slice(0, CHARACTERS)}…` : value;
    }
    if (typeof value === "symbol") return opaque(value === ACCESSOR ? "[getter]" : String(value));
    if (typeof value === "function") {
      return opaque(`function ${dataProperty(value, "name") ?? ""}`.trim());
    }
    if (typeof value !== "object" || value === null) return value as Value;
    if (path.includes(value)) return opaque("[circular]");
    const known = inner.get(value);
    // Paying again keeps a value small for whoever walks it without minding what is shared.
    if (known && (known.cost <= cells || path.length === 0)) {
      cells -= known.cost;
      return known.description;
    }
    const before = cells;
    path.push(value);
    const description = visitObject(value);
    path.pop();
    const isWhole = cells > 0 && path.length < NESTING / 2;
    if (isWhole) inner.set(value, { description, cost: before - cells });
    return description;
  }

  return (value) => {
    if (typeof value !== "object") return visit(value);
    if (!described.has(value)) {
      const allowed = Math.max(CELLS_AT_LEAST, Math.min(CELLS_EACH, spare));
      cells = allowed;
      described.set(value, visit(value));
      spare -= allowed - cells;
    }
    return described.get(value);
  };
}
