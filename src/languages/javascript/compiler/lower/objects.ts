import type { AnyNode, ObjectExpression, Property } from "acorn";
import { keyName, parentOf } from "../syntax.ts";
import type { Body } from "./body.ts";
import { hold, inOrder, quote, sourceOf } from "./operands.ts";

function operands(property: ObjectExpression["properties"][number]): AnyNode[] {
  if (property.type === "SpreadElement") return [property];
  return property.computed ? [property.key, property.value] : [property.value];
}

/** A computed key becomes a string or symbol at once, before the value can change what it holds. */
function holdOperand(body: Body, node: AnyNode): string {
  const parent = parentOf(node);
  if (parent.type !== "Property" || !parent.computed || parent.key !== node)
    return hold(body, node);
  return body.keep(`Reflect.ownKeys({[${body.expression(node)}]:0})[0]`);
}

function writtenKey(body: Body, { key, shorthand, method }: Property): string {
  const text = sourceOf(body, key);
  // Only the form `__proto__: x` sets the prototype.
  return text === "__proto__" && (shorthand || method) ? `[${quote(text)}]` : text;
}

export function object(body: Body, node: ObjectExpression): string {
  const codes = inOrder(body, node.properties.flatMap(operands), holdOperand);
  const accessors: string[] = [];
  const entries = node.properties.map((property) => {
    if (property.type === "SpreadElement") return codes.shift();
    const computed = property.computed ? codes.shift() : undefined;
    const value = codes.shift();
    if (property.kind === "init") {
      return `${computed ? `[${computed}]` : writtenKey(body, property)}:${value}`;
    }
    // The placeholder keeps the accessor's place in the order of keys.
    const key = body.temporary();
    accessors.push(`[${key},"${property.kind}",${value}]`);
    return `[${key}=${computed ?? quote(keyName(property.key, false) as string)}]:0`;
  });
  if (accessors.length === 0) return `{${entries}}`;
  return `${body.use("defineMembers")}({${entries}},[${accessors}],"literal")`;
}
