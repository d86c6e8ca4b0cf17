import type { AnyNode, ChainExpression, MemberExpression } from "acorn";
import type { Body } from "./body.ts";
import { assignTo, expression, hold, inOrder } from "./expressions.ts";
import { pauses } from "./pauses.ts";

/** In a chain that pauses, skips the rest if this link is optional and `value` is missing. */
export function skipIfMissing(
  body: Body,
  link: AnyNode & { optional: boolean },
  value: string,
): void {
  const exit = body.chains.get(link);
  if (exit && link.optional) body.emit(`if(${value}===undefined||${value}===null)break ${exit};`);
}

function access(body: Body, node: MemberExpression, object: string, key?: string): string {
  const optional = node.optional && !body.chains.has(node);
  // Brackets round a link would cut an optional chain short.
  const bare = /^(Identifier|This|Member|Call)/.test(node.object.type);
  const start = bare ? object : `(${object})`;
  if (key) return `${start}${optional ? "?." : ""}[${key}]`;
  return `${start}${optional ? "?" : ""}.${(node.property as { name: string }).name}`;
}

/** Evaluates the object and key now. Gives the object, and code that may be used many times. */
export function heldMember(body: Body, node: MemberExpression): { self: string; code: string } {
  const self = hold(body, node.object);
  skipIfMissing(body, node, `(${self})`);
  const key = node.computed ? hold(body, node.property) : undefined;
  return { self, code: access(body, node, self, key) };
}

export function member(body: Body, node: MemberExpression): string {
  if (body.chains.has(node)) return heldMember(body, node).code;
  const [object, key] = inOrder(body, node.computed ? [node.object, node.property] : [node.object]);
  return access(body, node, object, key);
}

export function chain(body: Body, node: ChainExpression): string {
  if (!pauses(body, node)) return expression(body, node.expression);
  const result = body.keep("undefined");
  body.labelled("block", (exit) => {
    let link: AnyNode = node.expression;
    while (link.type === "MemberExpression" || link.type === "CallExpression") {
      body.chains.set(link, exit);
      link = link.type === "MemberExpression" ? link.object : link.callee;
    }
    assignTo(body, result, node.expression);
  });
  return result;
}
