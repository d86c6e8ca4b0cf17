import { type Composite, entriesOf, type Value } from "../../runtime/value.ts";

/** A dict whose keys are all strings has them unquoted, and says so. */
export interface Described extends Composite {
  textKeys?: boolean;
}

const WORDS = new Map<Value, string>([
  [null, "None"],
  [undefined, "None"],
  [true, "True"],
  [false, "False"],
  [Infinity, "inf"],
  [-Infinity, "-inf"],
  [NaN, "nan"],
]);

function quoted(text: string): string {
  const json = JSON.stringify(text);
  const inside = json.slice(1, -1).replaceAll('\\"', '"');
  if (!text.includes("'")) return `'${inside}'`;
  return text.includes('"') ? `'${inside.replaceAll("'", "\\'")}'` : json;
}

/** An instance, or a named tuple. */
function hasFields({ kind, label }: Composite): boolean {
  return kind === "object" || (kind === "tuple" && !label.endsWith(")"));
}

function keyOf(composite: Described, key: string): string {
  const { kind, textKeys } = composite;
  if (hasFields(composite)) return `${key}=`;
  return kind === "map" ? `${textKeys ? quoted(key) : key}: ` : "";
}

function enclosed(composite: Composite, inside: string): string {
  const { kind, label, entries } = composite;
  const type = label.replace(/\(\d+\)$/, "");
  if (type === "tuple") return `(${inside}${entries.length === 1 ? "," : ""})`;
  if (type === "dict" || label === "Object" || (type === "set" && inside)) return `{${inside}}`;
  if (hasFields(composite) || !inside) return `${type}(${inside})`;
  return kind === "map" || kind === "set" ? `${type}({${inside}})` : `${type}([${inside}])`;
}

/** A value on one line of about `room` characters, as `repr` would write it. */
export function spell(value: Value, room = 32): string {
  if (typeof value === "string") {
    return quoted(value.length > room ? `${value.slice(0, room)}…` : value);
  }
  if (!value || typeof value !== "object") return WORDS.get(value) ?? String(value);

  const isList = Array.isArray(value);
  const label = isList ? `list(${value.length})` : value.label;
  if (!isList && (value.kind === "opaque" || value.more)) return label;
  // JSON, such as a check's expected value, has objects where Python has dicts.
  const shown: Described | undefined = isList
    ? undefined
    : { ...value, ...(label === "Object" && { kind: "map", textKeys: true }) };

  let inside = "";
  for (const [key, item] of entriesOf(value)) {
    inside += `${inside && ", "}${shown ? keyOf(shown, key) : ""}${spell(item, room)}`;
    if (inside.length > room) return label;
  }
  return shown ? enclosed(shown, inside) : `[${inside}]`;
}
