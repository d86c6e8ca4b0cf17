import type { Value } from "../../../runtime/value.ts";

/** The nearest thing to `value` that JSON can hold. What it cannot hold becomes text. */
export function asJson(value: Value): unknown {
  if (typeof value === "bigint") return `${value}n`;
  if (value === undefined || (typeof value === "number" && !Number.isFinite(value))) {
    return String(value);
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(asJson);
  if (value.kind === "opaque") return value.label;

  const entries = value.entries.map(([key, entry]) => [key, asJson(entry)]);
  if (value.more > 0) entries.push(["…", `${value.more} more`]);
  const isKeyed = value.kind === "object" || value.kind === "map";
  return isKeyed ? Object.fromEntries(entries) : entries.map(([, entry]) => entry);
}
