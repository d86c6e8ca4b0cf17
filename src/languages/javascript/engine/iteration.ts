/**
 * A loop walks an array by index. For anything else it holds a cursor, which can be copied though a
 * native iterator cannot. What an iterator of a Map or Set has left is always a tail of the
 * collection, whatever was added or deleted on the way. So its position is found by draining it,
 * and a fresh iterator is wound forward to take its place.
 */
import { SCOPE } from "./compiled.ts";
import { type Link, PLAN, type Plan } from "./copy/plan.ts";

type Open = (this: unknown) => Iterator<unknown>;

const METHODS = ["keys", "values", "entries"] as const;
const openers = (prototype: object): unknown[] =>
  METHODS.map((method) => Reflect.get(prototype, method));

const OF_COLLECTIONS = new Set([...openers(Map.prototype), ...openers(Set.prototype)]);
const OF_SEQUENCES = new Set([
  ...openers(Array.prototype),
  ...openers(Uint8Array.prototype),
  String.prototype[Symbol.iterator],
]);

function wound(source: unknown, open: Open, position: number): Iterator<unknown> {
  const iterator = open.call(source);
  for (let i = 0; i < position; i++) iterator.next();
  return iterator;
}

class Cursor {
  value: unknown;
  position = 0;
  iterator: Iterator<unknown>;
  readonly source: unknown;
  /** The built-in method that made the iterator, if one did. */
  readonly open: Open | undefined;

  constructor(source: unknown, open: Open | undefined, iterator: Iterator<unknown>) {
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

  [PLAN](link: Link): Plan {
    const { open } = this;
    if (open && OF_COLLECTIONS.has(open)) {
      this.position = [...(open.call(this.source) as SetIterator<unknown>)].length;
      while (!this.iterator.next().done) this.position--;
      this.iterator = wound(this.source, open, this.position);
    }
    const { position } = this;
    const held = link(open ? this.source : this.iterator);
    return {
      create: () => Object.create(Cursor.prototype),
      finish(copy, follow): void {
        const source = follow(held);
        const iterator = open ? wound(source, open, position) : (source as Iterator<unknown>);
        Object.assign(copy, { value: undefined, position, iterator, source, open });
      },
    };
  }
}

/** Begins a loop over `source`, or over what its `method` returns. `text` names it in an error. */
export function cursor(source: unknown, text: string, method?: string): Cursor {
  const holder = source as Record<PropertyKey, Open | undefined>;
  const open = method ? holder[method] : holder?.[Symbol.iterator];
  if (typeof open !== "function") {
    throw new TypeError(
      `${text} is not ${method ? "a function or its return value is not " : ""}iterable`,
    );
  }
  const iterator = open.call(source);
  if (OF_COLLECTIONS.has(open) || OF_SEQUENCES.has(open)) return new Cursor(source, open, iterator);
  if (method) return cursor(iterator, text);
  if (iterator.return && SCOPE in iterator.return) {
    throw new TypeError(`${text} has an iterator with a return method, which cannot be run here`);
  }
  return new Cursor(undefined, undefined, iterator);
}

/** Whether a loop may walk `source` by index. */
export function isPlainArray(source: unknown): boolean {
  return Array.isArray(source) && source[Symbol.iterator] === Array.prototype.values;
}

/** The keys that `for…in` would visit. */
export function keysIn(object: object): string[] {
  const keys: string[] = [];
  for (const key in object) keys.push(key);
  return keys;
}
