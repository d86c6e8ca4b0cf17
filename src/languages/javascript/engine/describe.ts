import type { Composite, Value } from "../../../runtime/value.ts";
import type { Program } from "./compiled.ts";
import { redefined } from "./copy/redefined.ts";
import { iteratorLabel } from "./generators/label.ts";
import { firstKeys, keyTexts } from "./keys.ts";
import { className, dataProperty, errorText, kindOf } from "./kinds.ts";
import { privateFields } from "./privates.ts";

interface Bounds {
  cellsEach: number;
  cellsInAll: number;
  entries: number;
  nesting: number;
  characters: number;
}

/** Enough for one variable to hold a 50×50 board, in rows or flat. */
const SHOWN: Bounds = {
  cellsEach: 3_000,
  cellsInAll: 20_000,
  entries: 100,
  nesting: 8,
  characters: 2_600,
};

/** For a program's result, which an exercise compares. */
export const WHOLE: Bounds = {
  cellsEach: 200_000,
  cellsInAll: 200_000,
  entries: Infinity,
  nesting: 30,
  characters: Infinity,
};

/** What a variable still gets when those before it have used up the rest. */
const CELLS_AT_LEAST = 20;
const CHARACTERS_A_CELL = 20;
/** An array that is cut short travels with its keys. */
const CELLS_A_KEY = 3;

const ACCESSOR = Symbol();

export type Describe = (value: unknown) => Value;

function opaque(label: string): Composite {
  return { kind: "opaque", label, entries: [], more: 0 };
}

function ownValue(object: object, key: string): unknown {
  const property = Object.getOwnPropertyDescriptor(object, key);
  return !property || "value" in property ? property?.value : ACCESSOR;
}

/** Describes the values of one moment, within one budget. A shared object is described once. */
export function describer(program: Program, bounds: Bounds = SHOWN): Describe {
  const described = new Map<unknown, Value>();
  const inner = new Map<object, { description: Value; cost: number }>();
  const path: object[] = [];
  let spare = bounds.cellsInAll;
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
    const limit = kind === "list" && size <= cells ? size : bounds.entries;
    for (const [key, value] of source) {
      if (keys.length >= limit || cells <= 0 || path.length > bounds.nesting) break;
      keys.push(kind === "map" ? visit(key) : String(kind === "set" ? keys.length : key));
      values.push(visit(value));
    }
    const entries = keyTexts(keys).map((key, index): [string, Value] => [key, values[index]]);
    return { kind, label, entries, more: size - entries.length };
  }

  function visitArray(array: unknown[]): Value {
    const { length } = array;
    const limit =
      path.length > bounds.nesting
        ? 0
        : Math.min(length, length <= cells ? length : bounds.entries);
    const items: Value[] = [];
    const mayHaveGetters = redefined.has(array);
    for (let i = 0; i < limit && cells > 0; i++) {
      items.push(visit(mayHaveGetters ? ownValue(array, String(i)) : array[i]));
    }
    if (items.length === length) return items;
    cells -= CELLS_A_KEY * items.length;
    const entries = items.map((item, index): [string, Value] => [String(index), item]);
    return { kind: "list", label: `Array(${length})`, entries, more: length - items.length };
  }

  function visitObject(object: object): Value {
    if (Array.isArray(object)) return visitArray(object);
    const label = iteratorLabel(program, object);
    if (label) return opaque(label);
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
    const { keys, uncounted } =
      bounds === WHOLE ? { keys: Object.keys(object), uncounted: false } : firstKeys(object);
    const hidden = privateFields(object);
    const shown = [
      ...keys
        .slice(0, bounds.entries)
        .map((key): [string, unknown] => [key, ownValue(object, key)]),
      ...hidden,
    ];
    const description = composite("object", name, keys.length + hidden.length, shown);
    return uncounted ? { ...description, uncounted } : description;
  }

  function visit(value: unknown): Value {
    cells--;
    if (typeof value === "string") {
      cells -= Math.floor(Math.min(value.length, bounds.characters) / CHARACTERS_A_CELL);
      if (bounds === WHOLE && cells < 0) return opaque(`String(${value.length})`);
      return value.length > bounds.characters ? `${value.slice(0, bounds.characters)}…` : value;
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
    const isWhole = cells > 0 && path.length < bounds.nesting / 2;
    if (isWhole) inner.set(value, { description, cost: before - cells });
    return description;
  }

  return (value) => {
    if (typeof value !== "object") {
      cells = bounds.cellsEach;
      return visit(value);
    }
    if (!described.has(value)) {
      const allowed = Math.max(CELLS_AT_LEAST, Math.min(bounds.cellsEach, spare));
      cells = allowed;
      described.set(value, visit(value));
      spare -= allowed - cells;
    }
    return described.get(value);
  };
}
