import { Privates } from "../privates.ts";
import type { Copying, Plan } from "./plan.ts";

const tokens = new WeakMap<object, object>();

/**
 * To the host, objects with a new prototype are of a new type, and code that has met many types is
 * slow. So a restore refills the prototype that the execution already has, if its keys still match.
 */
export function reusing(prototype: object, shell: Plan, { spares }: Copying): Plan["create"] {
  const token = tokens.get(prototype) ?? {};
  tokens.set(prototype, token);
  spares.set(token, prototype);
  return creator(token, Reflect.ownKeys(prototype), shell);
}

function creator(token: object, keys: PropertyKey[], shell: Plan): Plan["create"] {
  const fits = (spare: object): boolean => {
    const own = Reflect.ownKeys(spare);
    return (
      Object.isExtensible(spare) &&
      own.length === keys.length &&
      !Privates.first(spare) &&
      own.every(
        (key, i) => key === keys[i] && Reflect.getOwnPropertyDescriptor(spare, key)?.configurable,
      )
    );
  };
  return (follow, spares) => {
    const spare = spares.get(token);
    if (spare && fits(spare)) return spare;
    const fresh = shell.create(follow, spares);
    tokens.set(fresh, token);
    spares.set(token, fresh);
    return fresh;
  };
}
