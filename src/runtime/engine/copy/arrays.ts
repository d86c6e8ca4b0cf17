import { type Copying, type Link, OBJECT_BYTES, type Plan, SLOT_BYTES } from "./plan.ts";

const ARRAY_BYTES = 64;

/** Whether `object` is an array with nothing but elements, and not mostly holes. */
export function isOrdinaryArray(object: object, { program }: Copying): object is unknown[] {
  if (!Array.isArray(object) || program.redefines) return false;
  if (Object.getPrototypeOf(object) !== Array.prototype || !Object.isExtensible(object))
    return false;
  // Counting values finds a property such as `memo[-1]` without making a string of every index.
  let others = Object.values(object).length;
  if (object.length > 16 * (others + 64)) return false;
  for (let i = 0; i < object.length; i++) if (i in object) others--;
  return others === 0;
}

/** An array of primitives is its own plan. */
export function planArray(array: unknown[], copying: Copying): Plan | unknown[] {
  const items = array.slice();
  let linked: number[] | undefined;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item === "number") continue;
    const link = copying.link(item);
    if (link === item) continue;
    items[i] = link;
    linked ??= [];
    linked.push(i);
  }
  copying.bytes += ARRAY_BYTES + SLOT_BYTES * items.length;
  if (!linked) return items;
  copying.bytes += OBJECT_BYTES + 4 * SLOT_BYTES * linked.length;
  return planLinked(items, linked);
}

function planLinked(items: unknown[], linked: number[]): Plan {
  return {
    create: () => items.slice(),
    fill(copy: object, follow: Link): void {
      for (const i of linked) (copy as unknown[])[i] = follow(items[i]);
    },
  };
}
