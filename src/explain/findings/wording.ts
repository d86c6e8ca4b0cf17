import { isComposite, type Value } from "../../runtime/value.ts";
import type { Node } from "../rehearsal.ts";
import type { Source } from "../source.ts";
import { brief, isContainer, kindOf } from "../values.ts";

/** A value inside a sentence, as near as can be to how the reader's code writes it. */
export function written(value: Value, { lines }: Source): string {
  if (typeof value === "string") return value ? `"${brief(value)}"` : '""';
  if (typeof value === "boolean") {
    const capital = value ? "True" : "False";
    return lines.some((code) => /\b(True|False)\b/.test(code)) ? capital : `${value}`;
  }
  if (kindOf(value) === "list") return `[${brief(value, 24, true).slice(1).replace(/\)$/, "")}]`;
  const isInstance = isComposite(value) && value.kind === "object" && value.label !== "Object";
  return `${isInstance ? `the ${value.label} ` : ""}${brief(value, 24, true)}`;
}

export function callOf(
  { name, params, entry = {} }: Pick<Node, "name" | "params" | "entry">,
  source: Source,
): string {
  const args = params
    .filter((param) => param !== "self")
    .map((param) => (isContainer(entry[param]) ? param : written(entry[param], source)));
  return `\`${name}(${args.join(", ")})\``;
}
