/**
 * An expression stays as the source wrote it, with its variables renamed, unless it holds a call
 * that can pause. That call becomes a step of its own, and whatever JavaScript would have evaluated
 * before it is evaluated first, into temporaries that a saved frame keeps.
 */
import type { AnyNode, ConditionalExpression, LogicalExpression, UnaryExpression } from "acorn";
import { children, isFunction, parentOf } from "../syntax.ts";
import { assignment, target, update } from "./assignments.ts";
import type { Body } from "./body.ts";
import { call } from "./calls.ts";
import { functionValue } from "./functions.ts";
import { chain, member } from "./members.ts";
import { object } from "./objects.ts";
import { pauses } from "./pauses.ts";
import { place, read } from "./variables.ts";

export function sourceOf(body: Body, node: AnyNode): string {
  return body.unit.text.slice(node.start, node.end);
}

/** Evaluates `node` now, unless nothing that follows could change its value. */
export function hold(body: Body, node: AnyNode): string {
  const code = expression(body, node);
  const binding = body.unit.bindingOf.get(node);
  const fixed = binding && !binding.reassigned && !body.unit.early.has(node);
  if (fixed || (node.type === "Literal" && !node.regex) || /^\$t\d+$/.test(code)) return code;
  if (node.type !== "SpreadElement") return body.keep(code);
  return `...${body.keep(parentOf(node).type === "ObjectExpression" ? `{${code}}` : `[${code}]`)}`;
}

/** Lowers operands that are evaluated from left to right. */
export function inOrder(body: Body, nodes: AnyNode[], early = hold): string[] {
  const last = nodes.findLastIndex((node) => pauses(body, node));
  return nodes.map((node, index) => (index < last ? early(body, node) : expression(body, node)));
}

/** The source of `node`, with `parts` replaced by `codes`. */
export function splice(body: Body, node: AnyNode, parts: AnyNode[], codes: string[]): string {
  const { text } = body.unit;
  let result = "";
  let from = node.start;
  parts.forEach((part, index) => {
    // The space keeps `typeof[x]` and the like from fusing with a name.
    result += `${text.slice(from, part.start)} ${codes[index]} `;
    from = part.end;
  });
  return result + text.slice(from, node.end);
}

function asWritten(body: Body, node: AnyNode, parts = children(node), early = hold): string {
  return splice(body, node, parts, inOrder(body, parts, early));
}

/** The test under which a logical operator goes on to its right side. */
export function goesOn(operator: string, left: string): string {
  if (operator.startsWith("??")) return `(${left}===undefined||${left}===null)`;
  return operator.startsWith("&&") ? left : `!${left}`;
}

function logical(body: Body, node: LogicalExpression): string {
  if (!pauses(body, node.right)) return asWritten(body, node);
  const result = body.keep(expression(body, node.left));
  body.when(goesOn(node.operator, result), () => assignTo(body, result, node.right));
  return result;
}

function conditional(body: Body, node: ConditionalExpression): string {
  if (!pauses(body, node.consequent) && !pauses(body, node.alternate)) return asWritten(body, node);
  const result = body.temporary();
  body.when(
    expression(body, node.test),
    () => assignTo(body, result, node.consequent),
    () => assignTo(body, result, node.alternate),
  );
  return result;
}

function unary(body: Body, node: UnaryExpression): string {
  const { operator, argument } = node;
  const binding = body.unit.bindingOf.get(argument);
  if (operator === "typeof" && binding?.kind === "undeclared") {
    const value = place(body, binding);
    return `(${value}===${body.use("UNSET")}?"undefined":typeof ${value})`;
  }
  if (operator !== "delete") return asWritten(body, node);
  if (argument.type === "MemberExpression") return `delete ${target(body, argument)}`;
  return body.atomically(() => asWritten(body, node));
}

export function assignTo(body: Body, variable: string, node: AnyNode): void {
  body.emit(`${variable}=${expression(body, node)};`);
}

/** Emits the steps that must come first, and gives the code for what is left of `node`. */
export function expression(body: Body, node: AnyNode): string {
  if (isFunction(node)) return functionValue(body, node);
  switch (node.type) {
    case "Identifier":
    case "ThisExpression":
      return read(body, node);
    case "Literal":
      return sourceOf(body, node);
    case "TemplateLiteral":
      return asWritten(body, node, node.expressions, (_, part) =>
        body.keep(`\`\${${expression(body, part)}}\``),
      );
    case "TaggedTemplateExpression":
      return body.atomically(() => {
        const tag = expression(body, node.tag);
        const strings = asWritten(body, node.quasi, node.quasi.expressions);
        return `(${node.tag.type === "MemberExpression" ? "" : "0,"}${tag})${strings}`;
      });
    case "SequenceExpression":
      return `(${asWritten(body, node)})`;
    case "ObjectExpression":
      return object(body, node);
    case "MemberExpression":
      return member(body, node);
    case "ChainExpression":
      return chain(body, node);
    case "CallExpression":
      return call(body, node);
    case "NewExpression": {
      const [callee, ...args] = inOrder(body, [node.callee, ...node.arguments]);
      return `new (${callee})(${args})`;
    }
    case "AssignmentExpression":
      return assignment(body, node);
    case "UpdateExpression":
      return update(body, node);
    case "LogicalExpression":
      return logical(body, node);
    case "ConditionalExpression":
      return conditional(body, node);
    case "UnaryExpression":
      return unary(body, node);
    default:
      return asWritten(body, node);
  }
}
