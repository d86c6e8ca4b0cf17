import type { AnyNode, ObjectExpression, Property } from "acorn";
import type { Body } from "./body.ts";
import { inOrder, sourceOf } from "./expressions.ts";
import { quote } from "./variables.ts";

function operands(property: ObjectExpression["properties"][number]): AnyNode[] {
  if (property.type === "SpreadElement") return [property];
  return property.computed ? [property.key, property.value] : [property.value];
}

function writtenKey(body: Body, { key, shorthand, method }: Property): string {
  const text = sourceOf(body, key);
  // Only the form `__proto__: x` sets the prototype.
  return text === "__proto__" && (shorthand || method) ? `[${quote(text)}]` : text;
}

export function object(body: Body, node: ObjectExpression): string {
  const codes = inOrder(body, node.properties.flatMap(operands)).values();
  const entries = node.properties.map((property) => {
    if (property.type === "SpreadElement") return codes.next().value;
    const key = property.computed ? `[${codes.next().value}]` : writtenKey(body, property);
    return `${key}:${codes.next().value}`;
  });
  return `{${entries}}`;
}
