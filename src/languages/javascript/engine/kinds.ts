/** Ways to look at a program's object that never run any of its code. */

/** Reads a property, own or inherited, unless that would run a getter. */
export function dataProperty(object: object | null, key: PropertyKey): unknown {
  for (let holder = object; holder; holder = Object.getPrototypeOf(holder)) {
    const property = Object.getOwnPropertyDescriptor(holder, key);
    if (property) return property.value;
  }
  return undefined;
}

/** The name of the nearest class of `object` that has one. */
export function className(object: object): string | undefined {
  const prototype = Object.getPrototypeOf(object);
  if (!prototype) return undefined;
  const maker = Object.getOwnPropertyDescriptor(prototype, "constructor")?.value;
  const name = typeof maker === "function" && dataProperty(maker, "name");
  return name && typeof name === "string" ? name : className(prototype);
}

const MEASURED = [
  [Map, "size"],
  [Set, "size"],
  [ArrayBuffer, "byteLength"],
] as const;

/**
 * What an object is inside, such as `Map`, `Error` or `Object`. `instanceof` alone would also take
 * the prototype of a subclass for one.
 */
export function kindOf(object: object): string {
  if (ArrayBuffer.isView(object)) return object instanceof DataView ? "DataView" : "TypedArray";
  if (Reflect.get(JSON, "isRawJSON")?.(object)) return "RawJSON";
  for (const [type, measure] of MEASURED) {
    if (!(object instanceof type)) continue;
    try {
      Reflect.get(type.prototype, measure, object);
      return type.name;
    } catch {
      return "Object";
    }
  }
  return Symbol.toStringTag in object
    ? "Other"
    : Object.prototype.toString.call(object).slice(8, -1);
}

export function errorText(error: object): string {
  const parts = [dataProperty(error, "name"), dataProperty(error, "message")];
  return parts.filter((part) => part && typeof part === "string").join(": ");
}
