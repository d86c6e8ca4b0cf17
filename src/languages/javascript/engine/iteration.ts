/**
 * A loop holds a cursor, which can be copied though a native iterator cannot. An array's iterator
 * is no more than an index, and its cursor is the same. What an iterator of a Map or Set has left is
 * always a tail of the collection, whatever was added or deleted on the way. So its position is
 * found by draining it, and a fresh iterator is wound forward to take its place.
 */
import type { Closable } from "./compiled.ts";
import { type Link, PLAN, type Plan } from "./copy/plan.ts";
import { callable } from "./errors.ts";
import { vm } from "./vm.ts";

type Open = (this: unknown) => Iterator<unknown>;

const METHODS = ["keys", "values", "entries"] as const;
type Method = (typeof METHODS)[number];

const openers = (prototype: object): [unknown, Method][] =>
  METHODS.map((method) => [Reflect.get(prototype, method), method]);

const OF_ARRAYS = new Map(openers(Array.prototype));
const OF_COLLECTIONS = new Map([...openers(Map.prototype), ...openers(Set.prototype)]);
/** Sequences whose length is fixed, wherever they can be copied at all. */
const OF_FIXED = new Map([
  ...openers(Uint8Array.prototype),
  [String.prototype[Symbol.iterator], "values"],
]);

export abstract class Cursor implements Closable {
  value: unknown;

  /** Moves on to the next value, or gives false. */
  abstract step(): boolean;

  needsClosing(): boolean {
    return false;
  }

  close(): void {}

  abandon(): void {
    const { faultLine } = vm;
    vm.faultLine = 0;
    try {
      this.close();
    } catch {}
    vm.faultLine = faultLine;
  }
}

class ArrayCursor extends Cursor {
  readonly array: unknown[];
  readonly method: Method;
  index: number;

  constructor(array: unknown[], method: Method, index: number) {
    super();
    this.array = array;
    this.method = method;
    this.index = index;
  }

  step(): boolean {
    const { array, method, index } = this;
    if (!(index < array.length)) return false;
    if (method === "entries") this.value = [index, array[index]];
    else this.value = method === "keys" ? index : array[index];
    this.index++;
    return true;
  }

  [PLAN](link: Link): Plan {
    const { method, index } = this;
    const array = link(this.array);
    return { create: (follow) => new ArrayCursor(follow(array) as unknown[], method, index) };
  }
}

function wound(source: unknown, open: Open, position: number): Iterator<unknown> {
  const iterator = open.call(source);
  for (let i = 0; i < position; i++) iterator.next();
  return iterator;
}

class BuiltInCursor extends Cursor {
  readonly source: unknown;
  readonly open: Open;
  iterator: Iterator<unknown>;
  position = 0;

  constructor(source: unknown, open: Open, iterator = open.call(source)) {
    super();
    this.source = source;
    this.open = open;
    this.iterator = iterator;
  }

  step(): boolean {
    const next = this.iterator.next();
    if (next.done) return false;
    this.value = next.value;
    this.position++;
    return true;
  }

  /** What a collection's iterator has left. Finding out leaves the cursor where it was. */
  remaining(): unknown[] {
    const { source, open, iterator } = this;
    const left = [...(iterator as SetIterator<unknown>)];
    const { prototype } = source instanceof Map ? Map : Set;
    this.position = Reflect.get(prototype, "size", source) - left.length;
    this.iterator = wound(source, open, this.position);
    return left;
  }

  [PLAN](link: Link): Plan {
    if (OF_COLLECTIONS.has(this.open)) this.remaining();
    const { open, position } = this;
    const source = link(this.source);
    return {
      create: (follow) => new BuiltInCursor(follow(source), open),
      finish(copy, follow): void {
        Object.assign(copy, { position, iterator: wound(follow(source), open, position) });
      },
    };
  }
}

/** Over any other iterator. It can be copied if that can. */
export class IteratorCursor extends Cursor {
  readonly iterator: Iterator<unknown>;
  readonly next: Iterator<unknown>["next"];
  done: boolean;

  constructor(iterator: Iterator<unknown>, next: Iterator<unknown>["next"], done: boolean) {
    super();
    this.iterator = iterator;
    this.next = next;
    this.done = done;
  }

  step(): boolean {
    // An iterator that throws is not closed.
    this.done = true;
    return this.take(this.next.call(this.iterator));
  }

  take(result: IteratorResult<unknown>): boolean {
    if (checked(result).done) return false;
    this.value = result.value;
    this.done = false;
    return true;
  }

  override needsClosing(): boolean {
    return !this.done && "return" in this.iterator;
  }

  override close(): void {
    if (this.done) return;
    this.done = true;
    const leave = this.iterator.return;
    if (leave !== undefined && leave !== null) checked(Reflect.apply(leave, this.iterator, []));
  }

  [PLAN](link: Link): Plan {
    const { done } = this;
    const Type = this.constructor as typeof IteratorCursor;
    const [iterator, next] = [link(this.iterator), link(this.next)];
    return {
      create: (follow) => new Type(follow(iterator) as never, follow(next) as never, done),
    };
  }
}

export function checked(result: IteratorResult<unknown>): IteratorResult<unknown> {
  if (typeof result === "object" ? result !== null : typeof result === "function") return result;
  throw new TypeError(`Iterator result ${String(result)} is not an object`);
}

/** Begins a loop over `source`, or over what its `method` returns. `text` names it in an error. */
export function cursor(
  source: unknown,
  text: string,
  method?: string,
  Other = IteratorCursor,
): Cursor {
  const holder = source as Record<PropertyKey, Open | undefined>;
  const open = method ? holder[method] : holder?.[Symbol.iterator];
  if (typeof open !== "function") {
    throw new TypeError(
      `${text} is not ${method ? "a function or its return value is not " : ""}iterable`,
    );
  }
  const ofArray = OF_ARRAYS.get(open);
  if (ofArray) return new ArrayCursor(source as unknown[], ofArray, 0);
  if (OF_COLLECTIONS.has(open) || OF_FIXED.has(open)) return new BuiltInCursor(source, open);
  const iterator = open.call(source);
  if (method) return cursor(iterator, text, undefined, Other);
  return new Other(iterator, callable(iterator.next, `${text}.next`) as never, false);
}

export function isBuiltInOpener(open: unknown): boolean {
  return OF_ARRAYS.has(open) || OF_COLLECTIONS.has(open) || OF_FIXED.has(open);
}

const kept = new WeakMap<object, BuiltInCursor>();

/** Calls `keys`, `values` or `entries` for a program that may keep the iterator, and print it. */
export function openIterator(
  source: Record<string, unknown>,
  method: Method,
  text: string,
): unknown {
  const open = callable(source[method], text) as Open;
  const iterator = open.call(source);
  if (OF_COLLECTIONS.has(open)) kept.set(iterator, new BuiltInCursor(source, open, iterator));
  return iterator;
}

/** What the iterator of a Map or Set has left, found without using it up. */
export function preview(iterator: object): { method: Method; items: unknown[] } | undefined {
  const held = kept.get(iterator);
  if (!held) return undefined;
  const items = held.remaining();
  const next = (): IteratorResult<unknown> => held.iterator.next();
  Object.defineProperty(iterator, "next", { value: next, configurable: true, writable: true });
  return { method: OF_COLLECTIONS.get(held.open) as Method, items };
}

/** Whether a loop may walk `source` by index, with no cursor. */
export function isPlainArray(source: unknown): boolean {
  return Array.isArray(source) && source[Symbol.iterator] === Array.prototype.values;
}

/** The keys that `for…in` would visit, last first. */
export function keysIn(object: object): string[] {
  const keys: string[] = [];
  for (const key in object) keys.push(key);
  return keys.reverse();
}

/** Drops the keys that were next and have been deleted, and says whether any is left. */
export function keysLeft(keys: string[], object: object): boolean {
  while (keys.length > 0 && !(keys[keys.length - 1] in Object(object))) keys.pop();
  return keys.length > 0;
}
