/** Quick plans for ordinary arrays and plain objects, of which a program may hold a great many. */
import { rememberKeys } from "../keys.ts";
import { kindOf } from "../kinds.ts";
import { Privates } from "../privates.ts";
import { Slots } from "../slots.ts";
import { type Copying, type Link, type Plan, SLOT_BYTES } from "./plan.ts";
import { isOrdinary } from "./redefined.ts";

type Fields = Record<string | number, unknown>;

const HEAD_BYTES = 64;
const MANY_KEYS = 128;

/** A shallow copy, with links in place of the objects that it held. */
class Flat implements Plan {
  readonly frozen: object;
  readonly linked: (string | number)[] | undefined;

  constructor(frozen: object, linked: Flat["linked"]) {
    this.frozen = frozen;
    this.linked = linked;
  }

  create(): object {
    return Array.isArray(this.frozen) ? this.frozen.slice() : { ...this.frozen };
  }

  fill(copy: object, follow: Link): void {
    if (!this.linked) return;
    for (const key of this.linked) (copy as Fields)[key] = follow((copy as Fields)[key]);
  }
}

function planArray(array: unknown[], copying: Copying): Plan | unknown[] | undefined {
  const last = array[array.length - 1];
  if (typeof last === "object" && last !== array[0]) copying.expect(array.length);
  // Counting values finds a property such as `memo[-1]` without making a string of every index.
  let others = Object.values(array).length;
  if (array.length > 16 * (others + 64)) return undefined;
  for (let i = 0; i < array.length; i++) if (i in array) others--;
  if (others > 0) return undefined;

  const frozen = array.slice();
  let linked: number[] | undefined;
  for (let i = 0; i < frozen.length; i++) {
    const item = frozen[i];
    const link = typeof item === "number" ? item : copying.link(item);
    if (typeof link !== "object" || link === null) continue;
    frozen[i] = link;
    linked ??= [];
    linked.push(i);
  }
  const plan = linked ? new Flat(frozen, linked) : frozen;
  copying.spend(bytesOfArray(plan));
  return plan;
}

/** What the plan of an array weighs. */
export function bytesOfArray(plan: Plan | unknown[]): number {
  if (Array.isArray(plan)) return HEAD_BYTES + SLOT_BYTES * plan.length;
  const { frozen, linked = [] } = plan as Flat;
  return 3 * HEAD_BYTES + SLOT_BYTES * ((frozen as unknown[]).length + 2 * linked.length);
}

/** Whether two plans are of arrays with the same items. */
export function isSameArray(one: Plan | unknown[], other: Plan | unknown[] | undefined): boolean {
  const a = one instanceof Flat ? one.frozen : one;
  const b = other instanceof Flat ? other.frozen : other;
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) {
    if (!Object.is(a[i], b[i]) || (a[i] === undefined && i in a !== i in b)) return false;
  }
  return true;
}

/** The host keeps such an object as a hash table, which is slow to spread. */
function planTable(table: Fields, keys: string[], copying: Copying): Plan {
  const values = keys.map((key) => {
    copying.spend(2 * SLOT_BYTES);
    return copying.link(table[key]);
  });
  return {
    create: () => ({}),
    fill(copy, follow): void {
      for (let i = 0; i < keys.length; i++) (copy as Fields)[keys[i]] = follow(values[i]);
      rememberKeys(copy, keys);
    },
  };
}

function planRecord(record: object, copying: Copying): Plan {
  const keys = Object.keys(record);
  if (keys.length > MANY_KEYS && !Object.hasOwn(record, "__proto__")) {
    return planTable(record as Fields, keys, copying);
  }
  const frozen: Fields = { ...record };
  let linked: string[] | undefined;
  for (const key of keys) {
    const link = copying.link(frozen[key]);
    copying.spend(2 * SLOT_BYTES);
    if (typeof link !== "object" || link === null) continue;
    frozen[key] = link;
    linked ??= [];
    linked.push(key);
  }
  copying.spend(HEAD_BYTES * (linked ? 4 : 1));
  return new Flat(frozen, linked);
}

/** Undefined if a shallow copy might lose something. An array of primitives is its own plan. */
export function planFlat(object: object, copying: Copying): Plan | unknown[] | undefined {
  if (!isOrdinary(object) || Privates.first(object) || Slots.of(object)) return undefined;
  const prototype = Object.getPrototypeOf(object);
  if (Array.isArray(object))
    return prototype === Array.prototype ? planArray(object, copying) : undefined;
  const isPlain =
    prototype === Object.prototype &&
    !Object.hasOwn(object, "constructor") &&
    kindOf(object) === "Object";
  return isPlain ? planRecord(object, copying) : undefined;
}
