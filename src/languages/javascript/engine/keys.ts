import type { Value } from "../../../runtime/value.ts";

const MOST_KEYS = 2_000;

/** The host can only list all of an object's keys, so a large one's first keys are remembered. */
const remembered = new WeakMap<object, string[]>();

/** Notes the first of an object's keys, all of which are given. */
export function rememberKeys(object: object, keys: string[]): string[] {
  const first = keys.slice(0, MOST_KEYS);
  if (first.length === MOST_KEYS) remembered.set(object, first);
  return first;
}

export function firstKeys(object: object): { keys: string[]; uncounted: boolean } {
  let keys = remembered.get(object);
  if (!keys?.every((key) => Object.hasOwn(object, key))) {
    keys = rememberKeys(object, Object.keys(object));
  }
  return { keys, uncounted: keys.length === MOST_KEYS };
}

function keyText(key: Value): string {
  if (Array.isArray(key)) return `[${key.map(keyText).join(", ")}]`;
  if (typeof key === "string") return JSON.stringify(key);
  if (typeof key === "bigint") return `${key}n`;
  if (typeof key !== "object" || key === null) return String(key);
  if (key.kind !== "object") return key.label;
  const fields = key.entries.map(
    ([name, value]) => `${name}: ${Object(value) === value ? "…" : keyText(value)}`,
  );
  return `${key.label === "Object" ? "" : `${key.label} `}{${fields.join(", ")}}`;
}

/** A different text for each key. Strings are quoted only where keys of other types stand beside them. */
export function keyTexts(keys: Value[]): string[] {
  const onlyStrings = keys.every((key) => typeof key === "string");
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const text = onlyStrings ? (key as string) : keyText(key);
    const count = (seen.get(text) ?? 0) + 1;
    seen.set(text, count);
    return count === 1 ? text : `${text} (${count})`;
  });
}
