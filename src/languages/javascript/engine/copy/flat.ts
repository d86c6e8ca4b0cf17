/** Quick plans for ordinary arrays and plain objects, of which a program may hold a great many. */
import { kindOf } from "../kinds.ts";
import { Privates } from "../privates.ts";
import { Slots } from "../slots.ts";
import { type Copying, type Link, type Plan, SLOT_BYTES } from "./plan.ts";
import { isOrdinary } from "./redefined.ts";

type Fields = Record<string | number, unknown>;

const HEAD_BYTES = 64;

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
  copying.bytes += HEAD_BYTES + SLOT_BYTES * frozen.length;
  if (!linked) return frozen;
  copying.bytes += 3 * HEAD_BYTES + 4 * SLOT_BYTES * linked.length;
  return new Flat(frozen, linked);
}

function planRecord(record: object, copying: Copying): Plan {
  const frozen: Fields = { ...record };
  let linked: string[] | undefined;
  for (const key in frozen) {
    const link = copying.link(frozen[key]);
    copying.bytes += 2 * SLOT_BYTES;
    if (typeof link !== "object" || link === null) continue;
    frozen[key] = link;
    linked ??= [];
    linked.push(key);
  }
  copying.bytes += HEAD_BYTES * (linked ? 4 : 1);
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
