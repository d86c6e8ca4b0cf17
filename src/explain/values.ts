import { entriesOf, isComposite, type Value, type Variables } from "../runtime/value.ts";

export type Kind = "plain" | "list" | "tuple" | "set" | "map" | "object" | "opaque";

export function kindOf(value: Value): Kind {
  if (Array.isArray(value)) return "list";
  return isComposite(value) ? value.kind : "plain";
}

export function isContainer(value: Value): boolean {
  return typeof value === "object" && value !== null && kindOf(value) !== "opaque";
}

/** The items of a list, tuple or set, as far as they were described. */
export function itemsOf(value: Value): Value[] | undefined {
  if (Array.isArray(value)) return value;
  const kind = kindOf(value);
  if (kind !== "list" && kind !== "tuple" && kind !== "set") return undefined;
  return entriesOf(value).map(([, item]) => item);
}

export function sizeOf(value: Value): number {
  if (Array.isArray(value) || typeof value === "string") return value.length;
  return isComposite(value) ? value.entries.length + value.more : 0;
}

export function isWhole(value: Value): boolean {
  return !isComposite(value) || value.more === 0;
}

export function itemAt(value: Value, key: string): Value {
  if (Array.isArray(value) || typeof value === "string") return value[Number(key)];
  return entriesOf(value).find(([name]) => name === key)?.[1];
}

/** The value at a place such as `path` or `this.grid`. */
export function valueAt(scope: Variables, place: string): Value {
  const [root, ...fields] = place.split(".");
  return fields.reduce(itemAt, Object.hasOwn(scope, root) ? scope[root] : undefined);
}

/** What stands for a free square, or for no answer. */
export function isBlank(value: Value): boolean {
  return !value || value === -1 || value === " " || value === "." || value === "-" || value === "_";
}

const TELLING_FIELDS = ["val", "value", "key", "name", "id", "data", "label"];

/** A value in few characters and no language's punctuation: `2 3 5` for a list of numbers. */
export function brief(value: Value, room = 24, nested = false): string {
  const cut = (text: string): string => (text.length > room ? `${text.slice(0, room - 1)}…` : text);
  if (value === null || value === undefined) return "∅";
  if (value === Infinity || value === -Infinity) return value > 0 ? "∞" : "−∞";
  if (typeof value !== "object") return cut(value === "" ? '""' : String(value));
  if (isComposite(value) && value.kind === "opaque") return cut(value.label);
  const fields = isComposite(value) && value.kind === "object" ? new Map(value.entries) : undefined;
  const telling = TELLING_FIELDS.find((name) => fields?.has(name));
  if (telling) return brief(fields?.get(telling), room, true);

  const keyed = !itemsOf(value);
  let text = "";
  for (const [key, item] of entriesOf(value)) {
    if (text.length > room) break;
    text += `${text && (nested ? "," : " ")}${keyed ? `${key}:` : ""}${brief(item, room, true)}`;
  }
  return cut(nested ? `(${text})` : text || "empty");
}

/** Text that is the same only for equal values. */
export function fingerprint(value: Value): string {
  if (typeof value !== "object" || value === null)
    return typeof value === "string" ? `"${value}"` : String(value);
  if (Array.isArray(value)) return `[${value.map(fingerprint)}]`;
  const isSet = value.kind === "set";
  const parts = value.entries.map(([key, item]) => `${isSet ? "" : key}:${fingerprint(item)}`);
  return `${value.label}{${isSet ? parts.sort() : parts}}`;
}

/** The variables in scope, with the fields of `this` and other records as places of their own. */
export function placesOf(scope: Variables): [string, Value][] {
  return Object.entries(scope).flatMap(([name, value]): [string, Value][] =>
    kindOf(value) === "object" && sizeOf(value) <= 20
      ? entriesOf(value).map(([key, item]) => [`${name}.${key}`, item])
      : [[name, value]],
  );
}
