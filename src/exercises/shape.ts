/** A result of the wrong kind says more than any guess at what the search did. */
import type { Json } from "../runtime/json.ts";

const KINDS = {
  number: ["a number", "numbers"],
  string: ["a string", "strings"],
  boolean: ["a Boolean", "Booleans"],
  list: ["a list", "lists"],
};

type Kind = keyof typeof KINDS;

function kindOf(json: Json): Kind | undefined {
  if (Array.isArray(json)) return "list";
  if (typeof json === "object") return typeof json?.$number === "string" ? "number" : undefined;
  return typeof json as Kind;
}

/** The kind of some values, then of their items, and so on, for as long as they are all alike. */
function shapeOf(values: Json[]): Kind[] {
  const [kind, ...others] = new Set(values.map(kindOf));
  if (!kind || others.length > 0) return [];
  return kind === "list" ? [kind, ...shapeOf((values as Json[][]).flat())] : [kind];
}

function named(shape: Kind[]): string {
  return shape.map((kind, depth) => KINDS[kind][depth ? 1 : 0]).join(" of ");
}

/** Says so if the result is another kind of thing than the one expected. */
export function wrongShape(result: Json, expected: Json): string | undefined {
  const [given, wanted] = [shapeOf([result]), shapeOf([expected])];
  const differs = given.some((kind, depth) => depth < wanted.length && kind !== wanted[depth]);
  return differs ? `The result should be ${named(wanted)}, and not ${named(given)}.` : undefined;
}
