import type { Frame } from "../../runtime/moment.ts";
import type { Value } from "../../runtime/value.ts";

export function entriesOf(value: Value): [key: string, value: Value][] {
  if (Array.isArray(value)) return value.map((item, index) => [String(index), item]);
  return value && typeof value === "object" ? value.entries : [];
}

/** A value on one line of about `room` characters. */
export function preview(value: Value, room = 32): string {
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
    inside += `${inside && ", "}${listed ? "" : `${key}: `}${preview(item, room)}`;
    if (inside.length > room) return label;
  }
  return isArray ? `[${inside}]` : `${label === "Object" ? "" : `${label} `}{${inside}}`;
}

/** jump(1, 1, 12), or a stand-in such as "(top level)" as it is. */
export function callText({ name, params, variables }: Frame): string {
  if (name.startsWith("(") && !params.length) return name;
  const values = params.map((param) =>
    preview(variables[param], 14).replace(/^(-?)Infinity$/, "$1∞"),
  );
  return `${name}(${values.join(", ")})`;
}

export function sameValue(a: Value, b: Value): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
  const [left, right] = [entriesOf(a), entriesOf(b)];
  return (
    preview(a, 0) === preview(b, 0) &&
    left.length === right.length &&
    left.every(([key, item], index) => key === right[index][0] && sameValue(item, right[index][1]))
  );
}
