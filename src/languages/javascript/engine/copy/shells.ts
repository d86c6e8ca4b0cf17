import { type Callable, Closure } from "../closure.ts";
import { kindOf } from "../kinds.ts";
import { Slots } from "../slots.ts";
import { type Copying, type Plan, SLOT_BYTES, Uncopyable } from "./plan.ts";

/** So many entries of a Map or Set take as long to copy as one object. */
const ENTRIES_AN_OBJECT = 4;

export function argumentsOf(): IArguments {
  // biome-ignore lint/complexity/noArguments: nothing else makes an arguments object
  return arguments;
}

/** A native function that is not built in, such as a bound one, holds state that cannot be read. */
function planClosure(closure: object, { link }: Copying): Plan {
  const make = Closure.code(closure)?.make;
  if (!make) throw new Uncopyable();
  const scope = link(Closure.scope(closure));
  return { create: (follow) => make(follow(scope)) };
}

function planClone(object: object): Plan {
  const frozen = structuredClone(object);
  return { create: () => structuredClone(frozen) };
}

/** Nothing tells a view that follows the length of a resizable buffer from one that does not. */
function planBuffer(buffer: ArrayBuffer, copying: Copying): Plan {
  if (buffer.resizable || buffer.detached) throw new Uncopyable();
  copying.spend(buffer.byteLength);
  return planClone(buffer);
}

function planError({ stack }: Error): Plan {
  return { create: () => Object.assign(new Error(), { stack }) };
}

function planCollection(collection: object, isMap: boolean, copying: Copying): Plan {
  copying.expect(
    Reflect.get((isMap ? Map : Set).prototype, "size", collection) / ENTRIES_AN_OBJECT,
  );
  const items: unknown[] = [];
  function add(value: unknown, key: unknown): void {
    copying.spend(2 * SLOT_BYTES);
    items.push(copying.link(key), isMap && copying.link(value));
  }
  Reflect.apply((isMap ? Map : Set).prototype.forEach, collection, [add]);
  const put = (isMap ? Map.prototype.set : Set.prototype.add) as Callable;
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

function planSlots(object: object, slots: object, copying: Copying): Plan {
  const link = copying.link(slots);
  const { create } = planOrdinary(object, copying);
  return { create, fill: (copy, follow) => new Slots(copy, follow(link) as object) };
}

/** Plans an object with the same hidden contents as `object`, and none of its properties. */
export function planShell(object: object, copying: Copying): Plan {
  if (typeof object === "function") return planClosure(object, copying);
  const slots = Slots.of(object);
  if (slots) return planSlots(object, slots, copying);
  const kind = kindOf(object);
  switch (kind) {
    case "Object":
      return planOrdinary(object, copying);
    case "Array":
      return { create: () => [] };
    case "Arguments":
      return { create: () => argumentsOf() };
    case "Error":
      return planError(object as Error);
    case "Map":
    case "Set":
      return planCollection(object, kind === "Map", copying);
    case "TypedArray":
    case "DataView":
      return planView(object as Uint8Array, copying);
    case "ArrayBuffer":
      return planBuffer(object as ArrayBuffer, copying);
    case "Boolean":
    case "Date":
    case "Number":
    case "RegExp":
    case "String":
      return planClone(object);
    default:
      throw new Uncopyable();
  }
}
