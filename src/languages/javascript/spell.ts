import { entriesOf, type Value } from "../../runtime/value.ts";

/** A value on one line of about `room` characters. */
export function spell(value: Value, room = 32): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > room ? `${value.slice(0, room)}…` : value);
  }
  if (typeof value === "bigint") return `${value}n`;
  if (!value || typeof value !== "object") return Object.is(value, -0) ? "-0" : String(value);

  const isArray = Array.isArray(value);
  const listed = isArray || value.kind === "list" || value.kind === "set";
  const label = isArray ? `Array(${value.length})` : value.label;
  if (!isArray && (value.kind === "opaque" || value.more)) return label;

  let inside = "";
  for (const [key, item] of entriesOf(value)) {
    inside += `${inside && ", "}${listed ? "" : `${key}: `}${spell(item, room)}`;
    if (inside.length > room) return label;
  }
  return isArray ? `[${inside}]` : `${label === "Object" ? "" : `${label} `}{${inside}}`;
}
