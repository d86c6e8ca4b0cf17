/**
 * An expression stays as the source wrote it, with its variables renamed, unless it holds a call
 * that can pause. That call becomes an instruction of its own, and whatever JavaScript would have evaluated
 * before it is evaluated first, into temporaries that a saved frame keeps.
 */
import type {
  AnyNode,
  ConditionalExpression,
  LogicalExpression,
  TaggedTemplateExpression,
  UnaryExpression,
} from "acorn";
import { children, isFunction } from "../syntax.ts";
import { assignment, update } from "./assignments.ts";
import type { Body } from "./body.ts";
import { call, construct } from "./calls.ts";
import { classValue } from "./classes.ts";
import { yieldExpression } from "./generators.ts";
import { spread } from "./iterating.ts";
import { onItsLine } from "./lines.ts";
import { brandOf, chain, member } from "./members.ts";
import { object } from "./objects.ts";
import { assignTo, goesOn, hold, inOrder, sourceOf } from "./operands.ts";
import { pauses, stepsInto } from "./pauses.ts";
import { functionValue, place, read } from "./variables.ts";

/** The source of `node`, with each of `parts` lowered. */
function asWritten(body: Body, node: AnyNode, parts = children(node), early = hold): string {
  const { text } = body.unit;
  let result = "";
  let from = node.start;
  inOrder(body, parts, early).forEach((code, index) => {
    // The spaces keep `typeof[x]` and the like from fusing with a name.
    result += `${text.slice(from, parts[index].start)} ${code} `;
    from = parts[index].end;
  });
  return result + text.slice(from, node.end);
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
  const deletesChain = operator === "delete" && argument.type === "ChainExpression";
  return deletesChain ? body.atomically(() => asWritten(body, node)) : asWritten(body, node);
}

function taggedTemplate(body: Body, { tag, quasi }: TaggedTemplateExpression): string {
  const callee = `(${tag.type === "MemberExpression" ? "" : "0,"}${expression(body, tag)})`;
  // Each form of a function has its own copy of the code, and all must pass the same strings.
  const strings = quasi.quasis.map((part) => sourceOf(body, part)).join(`\${0}`);
  body.use("template");
  const name = `$T${body.unit.templates.push(strings) - 1}`;
  return `${callee}(${[name, ...inOrder(body, quasi.expressions)]})`;
}

export function expression(body: Body, node: AnyNode): string {
  return onItsLine(body, node, () => lower(body, node));
}

function lower(body: Body, node: AnyNode): string {
  if (isFunction(node)) return functionValue(body, node);
  switch (node.type) {
    case "Identifier":
    case "ThisExpression":
    case "Super":
      return read(body, node);
    case "MetaProperty":
      return "({main:true})";
    case "Literal":
      return sourceOf(body, node);
    case "TemplateLiteral":
      return asWritten(body, node, node.expressions, (_, part) =>
        body.keep(`\`\${${expression(body, part)}}\``),
      );
    case "TaggedTemplateExpression":
      return body.atomically(() => taggedTemplate(body, node));
    case "SequenceExpression":
      return `(${asWritten(body, node)})`;
    case "ObjectExpression":
      return object(body, node);
    case "ClassExpression":
    case "ClassDeclaration":
      return body.atomically(() => classValue(body, node));
    case "MemberExpression":
      return member(body, node);
    case "ChainExpression":
      return chain(body, node);
    case "CallExpression":
      return call(body, node);
    case "NewExpression":
      return construct(body, node);
    case "AssignmentExpression":
      return assignment(body, node);
    case "YieldExpression":
      return yieldExpression(body, node);
    case "SpreadElement":
      return stepsInto(body, node) ? spread(body, node) : asWritten(body, node);
    case "UpdateExpression":
      return update(body, node);
    case "LogicalExpression":
      return logical(body, node);
    case "ConditionalExpression":
      return conditional(body, node);
    case "UnaryExpression":
      return unary(body, node);
    case "BinaryExpression":
      if (node.left.type !== "PrivateIdentifier") return asWritten(body, node);
      return `(${body.use("findPrivates")}(${expression(body, node.right)},${brandOf(body, node.left)})!==undefined)`;
    default:
      return asWritten(body, node);
  }
}
