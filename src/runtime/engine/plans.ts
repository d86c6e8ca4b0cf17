import { type Brand, type Closure, CODE, CONSTRUCT, SCOPE } from "./compiled.ts";

/** Turns a value into what an image holds in its place, or back. */
export type Link = (value: unknown) => unknown;

interface Steps {
  create(follow: Link): object;
  fill?(copy: object, follow: Link): void;
  /** Runs once every object has been filled. */
  finish?(copy: object, follow: Link): void;
}

/** How to make one object again. An array of primitives is its own plan. */
export type Plan = Steps | unknown[];

export class Uncopyable extends Error {}

/** An object of the engine's own that knows how it is to be copied. */
export const PLAN = Symbol("plan");

const OBJECT_BYTES = 200;
const ARRAY_BYTES = 64;
const SLOT_BYTES = 8;

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

function isIndex(key: PropertyKey): boolean {
  return typeof key === "string" && String(Number(key) >>> 0) === key;
}

function isHostFunction(value: unknown): boolean {
  return typeof value === "function" && !Object.hasOwn(value, SCOPE);
}

/** Built-in functions and their prototypes are shared by every copy. */
function isBuiltIn(object: object): boolean {
  if (isHostFunction(object)) {
    if ((object as Closure).name.startsWith("bound ")) throw new Uncopyable();
    return true;
  }
  const maker = getOwnPropertyDescriptor(object, "constructor")?.value;
  return isHostFunction(maker) && maker.prototype === object;
}

function planArray(array: unknown[], link: Link, size: { bytes: number }): Plan {
  const items = array.slice();
  const linked: number[] = [];
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item === "number" || item === undefined) continue;
    items[i] = link(item);
    if (items[i] !== item) linked.push(i);
  }
  size.bytes += ARRAY_BYTES + SLOT_BYTES * (items.length + 4 * linked.length);
  if (linked.length === 0) return items;
  return {
    create: () => items.slice(),
    fill(copy: object, follow: Link): void {
      for (const i of linked) (copy as unknown[])[i] = follow(items[i]);
    },
  };
}

export function argumentsOf(): IArguments {
  // biome-ignore lint/complexity/noArguments: nothing else makes an arguments object
  return arguments;
}

/** Makes an object with the same internal contents, but none of the properties. */
function planShell(object: object, link: Link, size: { bytes: number }): Steps {
  if (typeof object === "function") {
    const closure = object as Closure;
    const make = (closure[CODE] ?? closure[CONSTRUCT])?.make as (scope: unknown) => object;
    const scope = link(closure[SCOPE]);
    return { create: (follow) => make(follow(scope)) };
  }
  if (Array.isArray(object)) return { create: () => [] };
  if (object instanceof Map || object instanceof Set) {
    const isMap = object instanceof Map;
    const items: unknown[] = [];
    const entries = Reflect.apply((isMap ? Map : Set).prototype.entries, object, []);
    for (const [key, value] of entries) items.push(link(key), link(value));
    size.bytes += SLOT_BYTES * items.length;
    const put = isMap ? Map.prototype.set : Set.prototype.add;
    return {
      create: () => (isMap ? new Map() : new Set()),
      fill(copy, follow): void {
        for (let i = 0; i < items.length; i += 2) {
          Reflect.apply(put, copy, [follow(items[i]), follow(items[i + 1])]);
        }
      },
    };
  }
  if (ArrayBuffer.isView(object)) {
    const { byteOffset, byteLength, length = byteLength } = object as Uint8Array;
    const View = Reflect.get(globalThis, (object as Uint8Array)[Symbol.toStringTag]);
    const buffer = link(object.buffer);
    return { create: (follow) => new View(follow(buffer), byteOffset, length) };
  }
  if (object instanceof ArrayBuffer || object instanceof Date || object instanceof RegExp) {
    const frozen = structuredClone(object);
    if (object instanceof ArrayBuffer) size.bytes += object.byteLength;
    return { create: () => structuredClone(frozen) };
  }
  if (object instanceof Error) return { create: () => new Error() };
  const tag = Symbol.toStringTag in object || Object.prototype.toString.call(object);
  if (tag === "[object Arguments]") return { create: () => argumentsOf() };
  if (tag !== "[object Object]") throw new Uncopyable();

  const prototype = getPrototypeOf(object);
  if (prototype === Object.prototype) return { create: () => ({}) };
  const parent = link(prototype);
  return { create: (follow) => Object.create(follow(parent) as object | null) };
}

function linkProperty(property: PropertyDescriptor, link: Link): PropertyDescriptor {
  if ("value" in property) return { ...property, value: link(property.value) };
  return { ...property, get: link(property.get), set: link(property.set) } as PropertyDescriptor;
}

function planObject(object: object, link: Link, size: { bytes: number }, brands: Brand[]): Steps {
  const shell = planShell(object, link, size);
  const prototype = link(getPrototypeOf(object));
  const extensible = Object.isExtensible(object);
  const records = brands.map((brand) => link(brand.find(object)));
  const elements = ArrayBuffer.isView(object) ? ((object as Uint8Array).length ?? 0) : 0;
  const keys = Reflect.ownKeys(object).slice(elements);
  const values: unknown[] = [];
  const unusual: PropertyDescriptor[] = [];
  keys.forEach((key, i) => {
    const property = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    const { writable, enumerable, configurable } = property;
    const inherited = key in (getPrototypeOf(object) ?? {});
    if (writable && enumerable && configurable && !inherited) values[i] = link(property.value);
    else unusual[i] = linkProperty(property, link);
  });
  size.bytes += OBJECT_BYTES + 2 * SLOT_BYTES * keys.length;

  return {
    create: shell.create,
    fill(copy, follow): void {
      shell.fill?.(copy, follow);
      const parent = follow(prototype) as object | null;
      if (getPrototypeOf(copy) !== parent) Object.setPrototypeOf(copy, parent);
      for (let i = 0; i < keys.length; i++) {
        if (unusual[i]) Object.defineProperty(copy, keys[i], linkProperty(unusual[i], follow));
        else (copy as Record<PropertyKey, unknown>)[keys[i]] = follow(values[i]);
      }
      for (let i = 0; i < records.length; i++) {
        if (records[i]) new brands[i](copy, follow(records[i]) as object);
      }
      if (!extensible) Object.preventExtensions(copy);
    },
  };
}

/** A scope is made by its own constructor, so that compiled code meets only one shape of it. */
export function planScope(this: Record<string, unknown>, link: Link): Steps {
  const Scope = this.constructor as new () => object;
  const fields = Object.keys(this);
  const values = fields.map((field) => link(this[field]));
  return {
    create: () => new Scope(),
    fill(copy, follow): void {
      for (let i = 0; i < fields.length; i++) {
        (copy as Record<string, unknown>)[fields[i]] = follow(values[i]);
      }
    },
  };
}

export function planFor(
  object: object,
  link: Link,
  size: { bytes: number },
  brands: Brand[],
): Plan {
  if (getPrototypeOf(object) === Array.prototype && Array.isArray(object)) {
    const last = Object.keys(object).pop();
    const ordinary = (last === undefined || isIndex(last)) && Object.isExtensible(object);
    if (ordinary) return planArray(object, link, size);
  }
  if (PLAN in object) {
    size.bytes += OBJECT_BYTES;
    return (object[PLAN] as (link: Link) => Steps).call(object, link);
  }
  if (isBuiltIn(object)) return { create: () => object };
  return planObject(object, link, size, brands);
}
