import type { Callable } from "./closure.ts";
import { UNSET } from "./compiled.ts";
import { tooEarly } from "./errors.ts";

type Member = [key: PropertyKey, kind: "value" | "get" | "set", member: Callable];

export function defineMembers(
  holder: object,
  members: Member[],
  place: "literal" | "class" | "private",
): object {
  const enumerable = place === "literal";
  const isPrivate = place === "private";
  for (const [key, kind, member] of members) {
    const writable = kind === "value" && { writable: !isPrivate };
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

export function inherit(child: Callable, parent: Callable | null): void {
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
