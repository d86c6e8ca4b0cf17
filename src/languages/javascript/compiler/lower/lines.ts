/** A statement may span lines, and an error is blamed on the line of the part that threw it. */
import type { AnyNode } from "acorn";
import { faultLineOf, isTarget, parentOf } from "../syntax.ts";
import type { Body } from "./body.ts";
import { pauses } from "./pauses.ts";

function mayThrow(body: Body, node: AnyNode): boolean {
  if (node.type === "Identifier") return body.unit.early.has(node);
  return /^(Member|Call|Chain|New|Assignment|Update)Expression$/.test(node.type);
}

function isLinkOfChain(node: AnyNode): boolean {
  const parent = parentOf(node);
  if (parent.type === "MemberExpression") return parent.object === node && isLinkOfChain(parent);
  if (parent.type === "CallExpression") return parent.callee === node && isLinkOfChain(parent);
  return parent.type === "ChainExpression";
}

/** Whether more is needed of `node` than its value: its `this`, its place, or its `?.`. */
function isReference(node: AnyNode): boolean {
  const parent = parentOf(node);
  const callee = parent.type === "CallExpression" ? parent.callee : "tag" in parent && parent.tag;
  const isMethod = callee === node && /^(Member|Chain)/.test(node.type);
  return isMethod || isTarget(node) || isLinkOfChain(node);
}

/** The code that `lower` gives for `node`, with the site set to its line while it is evaluated. */
export function onItsLine(body: Body, node: AnyNode, lower: () => string): string {
  const outer = body.line;
  const line = faultLineOf(node);
  const matters = line !== outer && body.routine.mode !== "plain" && mayThrow(body, node);
  if (!matters || isReference(node)) return lower();
  const site = body.site(line);
  if (pauses(body, node)) body.emit(`$p=${site};`);
  body.line = line;
  const code = lower();
  body.line = outer;
  return `($p=${site},${body.use("first")}(${code},$p=${body.site(outer)}))`;
}
