/** The objects that belong to the host or the engine. A copy points at them, and at no others. */
import { STANDARD } from "../host/names.ts";
import { argumentsOf } from "./shells.ts";

const shared = new WeakSet<object>();
const builtIns: object[] = [];

/** Declares `root`, and all that it leads to, to be built in. */
export function addBuiltIn(root: unknown): void {
  if (Object(root) !== root || shared.has(root as object)) return;
  const object = root as object;
  shared.add(object);
  builtIns.push(object);
  addBuiltIn(Object.getPrototypeOf(object));
  for (const key of Reflect.ownKeys(object)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) ?? {};
    for (const part of [value, get, set]) addBuiltIn(part);
  }
}

let listed = false;

export function allBuiltIns(): readonly object[] {
  if (!listed) {
    listed = true;
    for (const name of [...STANDARD, "Math", "Date"]) addBuiltIn(Reflect.get(globalThis, name));
    // These have built-in accessors of their own, which nothing else leads to.
    addBuiltIn(new Error());
    addBuiltIn(argumentsOf());
  }
  return builtIns;
}

export function isShared(object: object): boolean {
  allBuiltIns();
  return shared.has(object);
}

/** Declares that `object` never changes. */
export function share<T extends object>(object: T): T {
  shared.add(object);
  return object;
}

/** The tag that gives a template's strings. They are frozen, and the same at every evaluation. */
export function template(strings: TemplateStringsArray): TemplateStringsArray {
  share(strings.raw);
  return share(strings);
}
