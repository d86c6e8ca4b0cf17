import { type Closure, SCOPE } from "../compiled.ts";
import { kindOf } from "../kinds.ts";
import {
  type Copying,
  type Link,
  OBJECT_BYTES,
  PLAN,
  type Plan,
  SLOT_BYTES,
  Uncopyable,
} from "./plan.ts";
import { reusing } from "./prototypes.ts";
import { planShell } from "./shells.ts";

type Fields = Record<PropertyKey, unknown>;

const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible } = Object;

function isHostFunction(value: unknown): value is Closure {
  return typeof value === "function" && !Object.hasOwn(value, SCOPE);
}

function classOfPrototype(object: object): Closure | undefined {
  const maker = getOwnPropertyDescriptor(object, "constructor")?.value;
  return typeof maker === "function" && maker.prototype === object ? maker : undefined;
}

/** Built-in functions and their prototypes are shared by every copy. */
function isBuiltIn(object: object): boolean {
  if (isHostFunction(object)) {
    if (object.name.startsWith("bound ")) throw new Uncopyable();
    return true;
  }
  return isHostFunction(classOfPrototype(object));
}

function linkProperty(property: PropertyDescriptor, link: Link): PropertyDescriptor {
  if ("value" in property) return { ...property, value: link(property.value) };
  return { ...property, get: link(property.get), set: link(property.set) } as PropertyDescriptor;
}

/** The keys that the object's shell does not already have. */
function keysToCopy(object: object, { program }: Copying): PropertyKey[] {
  if (typeof object === "function" && !program.redefines && isExtensible(object)) {
    // Defining these again would turn the function into a slow dictionary.
    const isOriginal = (key: PropertyKey): boolean =>
      (key === "name" || key === "length") && !getOwnPropertyDescriptor(object, key)?.writable;
    const isBound = !(PLAN in ((object as Closure)[SCOPE] as object));
    return Reflect.ownKeys(object).filter((key) => isBound || !isOriginal(key));
  }
  if (!ArrayBuffer.isView(object) || kindOf(object) === "DataView") return Reflect.ownKeys(object);
  const { length } = object as Uint8Array;
  const isBare = !program.redefines && Object.values(object).length === length;
  return isBare ? [] : Reflect.ownKeys(object).slice(length);
}

/** The plan for any object at all, property by property. */
export function planObject(object: object, copying: Copying): Plan {
  if (PLAN in object) {
    copying.bytes += OBJECT_BYTES;
    return (object[PLAN] as (link: Link) => Plan).call(object, copying.link);
  }
  if (isBuiltIn(object)) return { create: () => object };

  const { link, program } = copying;
  const { brands } = program;
  const shell = planShell(object, copying);
  const isPrototype = !program.redefines && classOfPrototype(object);
  const create = isPrototype ? reusing(object, shell, copying) : shell.create;
  const inherited = getPrototypeOf(object);
  const prototype = link(inherited);
  const extensible = isExtensible(object);
  const records = brands.map((brand) => link(brand.find(object)));
  const keys = keysToCopy(object, copying);
  const values: unknown[] = [];
  const unusual: PropertyDescriptor[] = [];
  keys.forEach((key, i) => {
    const property = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    const assignable = property.writable && property.enumerable && property.configurable;
    if (assignable && !isPrototype && !(inherited && key in inherited))
      values[i] = link(property.value);
    else unusual[i] = linkProperty(property, link);
  });
  copying.bytes += OBJECT_BYTES + 2 * SLOT_BYTES * keys.length;

  return {
    create,
    fill(copy, follow): void {
      shell.fill?.(copy, follow);
      const parent = follow(prototype) as object | null;
      if (getPrototypeOf(copy) !== parent) Object.setPrototypeOf(copy, parent);
      for (let i = 0; i < keys.length; i++) {
        if (unusual[i]) Object.defineProperty(copy, keys[i], linkProperty(unusual[i], follow));
        else (copy as Fields)[keys[i]] = follow(values[i]);
      }
      for (let i = 0; i < records.length; i++) {
        if (records[i]) new brands[i](copy, follow(records[i]) as object);
      }
      if (!extensible) Object.preventExtensions(copy);
    },
  };
}

/** A scope is made by its own constructor, so that compiled code meets only one shape of it. */
export function planScope(this: Fields, link: Link): Plan {
  const Scope = this.constructor as new () => object;
  const fields = Object.keys(this);
  const values = fields.map((field) => link(this[field]));
  return {
    create: () => new Scope(),
    fill(copy, follow): void {
      for (let i = 0; i < fields.length; i++) (copy as Fields)[fields[i]] = follow(values[i]);
    },
  };
}
