import type { AnyNode } from "acorn";
import { parentOf } from "../syntax.ts";
import type { Body } from "./body.ts";
import { pauses } from "./pauses.ts";

export const quote: (text: string) => string = JSON.stringify;

export function sourceOf(body: Body, node: AnyNode): string {
  return body.unit.text.slice(node.start, node.end);
}

/** A string literal that names `node` in an error message. */
export function mention(body: Body, node: AnyNode): string {
  return quote(sourceOf(body, node).replace(/\s+/g, " ").slice(0, 60));
}

/** Evaluates `node` now, unless nothing that follows could change its value. */
export function hold(body: Body, node: AnyNode): string {
  const code = body.expression(node);
  const binding = body.unit.bindingOf.get(node);
  const fixed = binding && !binding.reassigned && !body.unit.early.has(node);
  if (fixed || (node.type === "Literal" && !node.regex) || /^\$t\d+$/.test(code)) return code;
  if (node.type !== "SpreadElement") return body.keep(code);
  return `...${body.keep(parentOf(node).type === "ObjectExpression" ? `{${code}}` : `[${code}]`)}`;
}

/** Lowers operands that are evaluated from left to right. */
export function inOrder(body: Body, nodes: AnyNode[], early = hold): string[] {
  const last = nodes.findLastIndex((node) => pauses(body, node));
  return nodes.map((node, index) => (index < last ? early(body, node) : body.expression(node)));
}

export function isMissing(value: string): string {
  return `(${value}===undefined||${value}===null)`;
}

/** The test under which a logical operator goes on to its right side. */
export function goesOn(operator: string, left: string): string {
  if (operator.startsWith("??")) return isMissing(left);
  return operator.startsWith("&&") ? left : `!${left}`;
}

export function assignTo(body: Body, variable: string, node: AnyNode): void {
  body.emit(`${variable}=${body.expression(node)};`);
}
