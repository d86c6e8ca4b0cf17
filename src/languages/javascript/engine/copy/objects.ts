import { kindOf } from "../kinds.ts";
import { type PrivateRecord, Privates } from "../privates.ts";
import { type Copying, type Link, OBJECT_BYTES, PLAN, type Plan, SLOT_BYTES } from "./plan.ts";
import { reusing } from "./prototypes.ts";
import { defineProperty, isOrdinary, redefined } from "./redefined.ts";
import { planShell } from "./shells.ts";

type Fields = Record<PropertyKey, unknown>;

const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible } = Object;

function classOfPrototype(object: object): object | undefined {
  const maker = getOwnPropertyDescriptor(object, "constructor")?.value;
  return typeof maker === "function" && maker.prototype === object ? maker : undefined;
}

function linkProperty(property: PropertyDescriptor, link: Link): PropertyDescriptor {
  if ("value" in property) return { ...property, value: link(property.value) };
  return { ...property, get: link(property.get), set: link(property.set) } as PropertyDescriptor;
}

/** The keys that the object's shell does not already have. */
function keysToCopy(object: object): PropertyKey[] {
  if (typeof object === "function" && isOrdinary(object)) {
    // Defining these again would turn the function into a slow dictionary.
    const isOriginal = (key: PropertyKey): boolean =>
      (key === "name" || key === "length") && !getOwnPropertyDescriptor(object, key)?.writable;
    return Reflect.ownKeys(object).filter((key) => !isOriginal(key));
  }
  if (!ArrayBuffer.isView(object) || kindOf(object) === "DataView") return Reflect.ownKeys(object);
  const { length } = object as Uint8Array;
  const isBare = isOrdinary(object) && Object.values(object).length === length;
  return isBare ? [] : Reflect.ownKeys(object).slice(length);
}

/** The plan for any object at all, property by property. */
export function planObject(object: object, copying: Copying): Plan {
  if (PLAN in object) {
    copying.spend(OBJECT_BYTES);
    return (object[PLAN] as (link: Link) => Plan).call(object, copying.link);
  }

  const { link } = copying;
  const shell = planShell(object, copying);
  const isPrototype = classOfPrototype(object);
  const create = isPrototype ? reusing(object, shell, copying) : shell.create;
  const inherited = getPrototypeOf(object);
  const prototype = link(inherited);
  const extensible = isExtensible(object);
  const privates = link(Privates.first(object));
  const isRedefined = redefined.has(object);
  const keys = keysToCopy(object);
  const values: unknown[] = [];
  const unusual: PropertyDescriptor[] = [];
  keys.forEach((key, i) => {
    const property = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
    const assignable = property.writable && property.enumerable && property.configurable;
    if (assignable && !isPrototype && !(inherited && key in inherited))
      values[i] = link(property.value);
    else unusual[i] = linkProperty(property, link);
  });
  copying.spend(OBJECT_BYTES + 2 * SLOT_BYTES * keys.length);

  return {
    create,
    fill(copy, follow): void {
      shell.fill?.(copy, follow);
      const parent = follow(prototype) as object | null;
      if (getPrototypeOf(copy) !== parent) Object.setPrototypeOf(copy, parent);
      for (let i = 0; i < keys.length; i++) {
        if (unusual[i]) defineProperty(copy, keys[i], linkProperty(unusual[i], follow));
        else (copy as Fields)[keys[i]] = follow(values[i]);
      }
      if (privates) Privates.setFirst(copy, follow(privates) as PrivateRecord);
      if (isRedefined) redefined.add(copy);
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
