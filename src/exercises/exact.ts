/*
 * Results are compared as JSON, so that one expected result serves every language: a tuple is a
 * list, a map is an object, and a set is a sorted list. A number that JSON cannot hold exactly is
 * written as `{ "$number": "Infinity" }`. Anything else is refused, never compared in part.
 */
import { asValue, type Json } from "../runtime/json.ts";
import type { Spell, Value } from "../runtime/value.ts";
import { count, plural } from "../text/numbers.ts";

/** Why a result cannot be compared. */
export class Incomparable extends Error {}

function exactNumber(value: number | bigint): Json {
  const isWhole = typeof value === "bigint" || Number.isInteger(value);
  if (isWhole && !Number.isSafeInteger(Number(value))) return { $number: String(BigInt(value)) };
  return Number.isFinite(Number(value)) ? Number(value) : { $number: String(value) };
}

/** Throws an `Incomparable` unless all of the value is there, and all of it is data. */
export function exactly(value: Value): Json {
  if (value === undefined) throw new Incomparable("The result holds `undefined`.");
  if (typeof value === "number" || typeof value === "bigint") return exactNumber(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(exactly);
  if (value.kind === "opaque") {
    // A language may keep a number's own spelling, such as 2.0.
    if (/^-?\d[\d.e+]*$/.test(value.label)) return exactNumber(Number(value.label));
    throw new Incomparable(
      `The result holds \`${value.label.slice(0, 60)}\`, which cannot be compared. Give numbers, text, lists, sets and maps.`,
    );
  }
  if (value.more > 0) {
    throw new Incomparable(
      "The result is too large to compare: the limit is 200,000 values, nested 30 deep.",
    );
  }
  const entries = value.entries.map(([key, item]): [string, Json] => [key, exactly(item)]);
  if (value.kind === "object" || value.kind === "map") return Object.fromEntries(entries);
  const items = entries.map(([, item]) => item);
  if (value.kind !== "set") return items;
  const texts = new Map(items.map((item) => [item, canonical(item)]));
  return items.sort((a, b) => ((texts.get(a) as string) < (texts.get(b) as string) ? -1 : 1));
}

/** The same text for equal values, whatever the order of an object's keys. */
function canonical(json: Json): string {
  if (typeof json !== "object" || json === null) return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map(canonical)}]`;
  return `{${Object.entries(json).map(canonical).sort()}}`;
}

export function matches(result: Json, expected: Json, anyOrder?: boolean): boolean {
  const spell = (json: Json): string =>
    anyOrder && Array.isArray(json) ? `[${json.map(canonical).sort()}]` : canonical(json);
  return spell(result) === spell(expected);
}

function held(json: Json): Value {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(held);
  if (typeof json.$number !== "string") return asValue(json);
  return /^-?\d+$/.test(json.$number) ? BigInt(json.$number) : Number(json.$number);
}

const ROOM = 120;
/** How many items of a long list are written out. */
const SHOWN = 3;
const ITEMS = ["item", "items"] as const;

function isLong(json: Json): json is Json[] {
  return Array.isArray(json) && JSON.stringify(json).length > ROOM * 0.7;
}

/** A result on one line, as the language writes it. */
export function spellResult(json: Json, spell: Spell): string {
  if (!isLong(json)) return spell(held(json), ROOM);
  const first = json.slice(0, SHOWN).map((item) => spell(held(item), ROOM / SHOWN));
  const rest = json.length > SHOWN ? ", …" : "";
  return `a list of ${plural(json.length, ITEMS)} (${first.join(", ")}${rest})`;
}

/** The first item of `items` that `others` lacks, or has less often. */
function firstSurplus(items: Json[], others: Json[]): Json | undefined {
  const spare = Map.groupBy(others, canonical);
  return items.find((item) => spare.get(canonical(item))?.pop() === undefined);
}

/** Where two unequal lists part, if they are too long to be shown whole. */
export function difference(
  result: Json,
  expected: Json,
  anyOrder: boolean | undefined,
  spell: Spell,
): string | undefined {
  if (!Array.isArray(result) || !Array.isArray(expected)) return undefined;
  if (!isLong(result) && !isLong(expected)) return undefined;
  const say = (json: Json): string => spellResult(json, spell);
  if (anyOrder || result.length !== expected.length) {
    const missing = firstSurplus(expected, result);
    if (missing !== undefined) return `It lacks ${say(missing)}.`;
    const extra = firstSurplus(result, expected) ?? null;
    const belongs = expected.some((item) => matches(extra, item));
    return `It has ${say(extra)}${belongs ? " too often" : ", which does not belong"}.`;
  }
  const at = expected.findIndex((item, index) => !matches(result[index], item));
  return `At index ${count(at)} it has ${say(result[at])}, and should have ${say(expected[at])}.`;
}
