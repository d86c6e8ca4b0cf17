import type { Value } from "./value.ts";

export type Json = number | string | boolean | null | Json[] | { [key: string]: Json };

/** The nearest thing to `value` that JSON can hold. What it cannot hold becomes text. */
export function asJson(value: Value): Json {
  if (typeof value === "bigint") return `${value}n`;
  if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) {
    return String(value);
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(asJson);
  if (value.kind === "opaque") return value.label;

  const entries = value.entries.map(([key, entry]): [string, Json] => [key, asJson(entry)]);
  if (value.more > 0) entries.push(["…", `${value.more} more`]);
  const isKeyed = value.kind === "object" || value.kind === "map";
  return isKeyed ? Object.fromEntries(entries) : entries.map(([, entry]) => entry);
}

/** JSON as the value that a program would hold. */
export function asValue(json: Json): Value {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(asValue);
  const entries = Object.entries(json).map(([key, item]): [string, Value] => [key, asValue(item)]);
  return { kind: "object", label: "Object", entries, more: 0 };
}
