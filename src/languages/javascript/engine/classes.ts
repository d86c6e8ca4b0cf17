import { type Closure, UNSET } from "./compiled.ts";
import { tooEarly } from "./errors.ts";

type Member = [key: PropertyKey, kind: "value" | "get" | "set", member: Closure];

export function defineMembers(holder: object, members: Member[], enumerable: boolean): object {
  for (const [key, kind, member] of members) {
    const writable = kind === "value" && { writable: true };
    Object.defineProperty(holder, key, {
      [kind]: member,
      enumerable,
      configurable: true,
      ...writable,
    });
  }
  return holder;
}

export function defineField(holder: object, key: string, value: unknown): void {
  Object.defineProperty(holder, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

export function inherit(child: Closure, parent: Closure | null): void {
  if (parent !== null && (typeof parent !== "function" || !("prototype" in parent))) {
    throw new TypeError(`Class extends value ${String(parent)} is not a constructor or null`);
  }
  Object.setPrototypeOf(child.prototype, parent?.prototype ?? null);
  if (parent) Object.setPrototypeOf(child, parent);
}

export function needsNew(name: string): never {
  throw new TypeError(`Class constructor ${name} cannot be invoked without 'new'`);
}

/** The value of `new`, given what the constructor returned. */
export function constructed(result: unknown, self: unknown): unknown {
  if (Object(result) === result) return result;
  return self === UNSET ? tooEarly("this") : self;
}

export function firstThis(made: unknown, current: unknown): unknown {
  if (current !== UNSET) throw new ReferenceError("Super constructor may only be called once");
  return made;
}

/** Holds the private members of `owner` that one class declares. */
export function newRecord(methods: object, owner: object): object {
  const record = Object.create(methods);
  record.$owner = owner;
  return record;
}

/** A class that extends this adds its private fields to the object that it is given. */
export function Stamp(owner: object): object {
  return owner;
}
