/**
 * The compiler refuses a change to a built-in where it can see one, but an alias can hide it. All
 * executions share the built-ins, so one at a time owns them. When another takes over, the owner's
 * changes are put aside, and they come back with it. A run that has made any gets no checkpoint.
 */
import { allBuiltIns } from "../copy/builtIns.ts";
import { defineProperty, redefined } from "../copy/redefined.ts";

/** The properties of one object. */
interface Properties {
  object: object;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

function read(object: object): Properties {
  const keys = Reflect.ownKeys(object);
  const descriptors = keys.map((key) => Reflect.getOwnPropertyDescriptor(object, key) ?? {});
  return { object, keys, descriptors };
}

function isSame(a: PropertyDescriptor, b: PropertyDescriptor = {}): boolean {
  return Object.entries(a).every(([part, value]) => Object.is(value, Reflect.get(b, part)));
}

function holds({ object, keys, descriptors }: Properties): boolean {
  if (Reflect.ownKeys(object).length !== keys.length) return false;
  if (redefined.has(object)) {
    return keys.every((key, i) =>
      isSame(descriptors[i], Reflect.getOwnPropertyDescriptor(object, key)),
    );
  }
  for (let i = 0; i < keys.length; i++) {
    const { writable, value } = descriptors[i];
    if (writable && Reflect.get(object, keys[i]) !== value) return false;
  }
  return true;
}

function write(properties: Properties): void {
  const { object, keys, descriptors } = properties;
  try {
    for (const key of Reflect.ownKeys(object)) {
      if (!keys.includes(key)) delete (object as Record<PropertyKey, unknown>)[key];
    }
    for (let i = 0; i < keys.length; i++) defineProperty(object, keys[i], descriptors[i]);
  } catch {
    throw new Error("This program changes a built-in object for good, so it cannot be replayed.");
  }
}

let originals: Properties[] | undefined;
let owner: BuiltInChanges | undefined;

/** What one execution has done to the built-ins. */
export class BuiltInChanges {
  #aside: Properties[] = [];

  /** Makes the built-ins as this execution left them. */
  enter(): void {
    originals ??= allBuiltIns().map(read);
    if (owner === this) return;
    if (owner) owner.#aside = revert();
    this.#aside.forEach(write);
    owner = this;
  }

  any(): boolean {
    return owner === this ? !originals?.every(holds) : this.#aside.length > 0;
  }

  discard(): void {
    if (owner === this) revert();
    this.#aside = [];
  }
}

/** Puts back every original, and gives what stood in its place. */
function revert(): Properties[] {
  const changed = originals?.filter((original) => !holds(original)) ?? [];
  const changes = changed.map(({ object }) => read(object));
  changed.forEach(write);
  return changes;
}
