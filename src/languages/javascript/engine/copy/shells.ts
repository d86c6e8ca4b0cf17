import { type Closure, CODE, CONSTRUCT, SCOPE } from "../compiled.ts";
import { kindOf } from "../kinds.ts";
import { type Copying, type Plan, SLOT_BYTES, Uncopyable } from "./plan.ts";

export function argumentsOf(): IArguments {
  // biome-ignore lint/complexity/noArguments: nothing else makes an arguments object
  return arguments;
}

function planClosure(closure: Closure, { link }: Copying): Plan {
  const make = (closure[CODE] ?? closure[CONSTRUCT])?.make as (scope: unknown) => object;
  const scope = link(closure[SCOPE]);
  return { create: (follow) => make(follow(scope)) };
}

function planCollection(collection: object, isMap: boolean, copying: Copying): Plan {
  const items: unknown[] = [];
  Reflect.apply((isMap ? Map : Set).prototype.forEach, collection, [
    (value: unknown, key: unknown) => items.push(copying.link(key), isMap && copying.link(value)),
  ]);
  copying.bytes += SLOT_BYTES * items.length;
  const put = (isMap ? Map.prototype.set : Set.prototype.add) as Closure;
  return {
    create: () => (isMap ? new Map() : new Set()),
    fill(copy, follow): void {
      for (let i = 0; i < items.length; i += 2)
        put.call(copy, follow(items[i]), follow(items[i + 1]));
    },
  };
}

function planView(view: Uint8Array, { link }: Copying): Plan {
  const { byteOffset, byteLength, length = byteLength } = view;
  const View = globalThis[view[Symbol.toStringTag]];
  const buffer = link(view.buffer);
  return { create: (follow) => new View(follow(buffer) as ArrayBuffer, byteOffset, length) };
}

function planOrdinary(object: object, { link }: Copying): Plan {
  const prototype = Object.getPrototypeOf(object);
  if (prototype === Object.prototype) return { create: () => ({}) };
  const parent = link(prototype);
  return { create: (follow) => Object.create(follow(parent) as object | null) };
}

/** Plans an object with the same hidden contents as `object`, and none of its properties. */
export function planShell(object: object, copying: Copying): Plan {
  if (typeof object === "function") return planClosure(object as Closure, copying);
  const kind = kindOf(object);
  switch (kind) {
    case "Object":
      return planOrdinary(object, copying);
    case "Array":
      return { create: () => [] };
    case "Arguments":
      return { create: () => argumentsOf() };
    case "Error":
      return { create: () => new Error() };
    case "Map":
    case "Set":
      return planCollection(object, kind === "Map", copying);
    case "TypedArray":
    case "DataView":
      return planView(object as Uint8Array, copying);
    case "ArrayBuffer":
    case "Boolean":
    case "Date":
    case "Number":
    case "RegExp":
    case "String": {
      const frozen = structuredClone(object);
      copying.bytes += (frozen as ArrayBuffer).byteLength ?? 0;
      return { create: () => structuredClone(frozen) };
    }
    default:
      throw new Uncopyable();
  }
}
