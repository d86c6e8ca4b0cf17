import type { AnyNode, AssignmentExpression, UpdateExpression, VariableDeclaration } from "acorn";
import { type Binding, isStored } from "../analyse/model.ts";
import type { Body } from "./body.ts";
import { destructure } from "./iterating.ts";
import { heldMember, member, setMember } from "./members.ts";
import { goesOn, sourceOf } from "./operands.ts";
import { pauses, stepsInto } from "./pauses.ts";
import { place, write } from "./variables.ts";

/** `declare` gives a variable its first value, and `update` reads the old one too. */
type Use = "declare" | "assign" | "update";

/** What stands for `node` on the left of an assignment. A pattern stays a native pattern. */
export function target(body: Body, node: AnyNode, use: Use = "assign"): string {
  const part = (child: AnyNode): string => body.atomically(() => target(body, child, use));
  const value = (child: AnyNode): string => body.atomically(() => body.expression(child));
  switch (node.type) {
    case "Identifier":
      if (use === "declare") return place(body, body.unit.bindingOf.get(node) as Binding);
      return write(body, node, use === "update");
    case "MemberExpression":
      return member(body, node);
    case "ArrayPattern":
      return `[${node.elements.map((element) => (element?.type === "RestElement" ? part(element) : `${element ? part(element) : ""},`)).join("")}]`;
    case "ObjectPattern":
      return `{${node.properties.map(part)}}`;
    case "Property":
      return `${node.computed ? `[${value(node.key)}]` : sourceOf(body, node.key)}:${part(node.value)}`;
    case "AssignmentPattern":
      return `${part(node.left)}=${value(node.right)}`;
    case "RestElement":
      return `...${part(node.argument)}`;
    default:
      return body.expression(node);
  }
}

export function update(body: Body, node: UpdateExpression): string {
  const operand = target(body, node.argument, "update");
  return node.prefix ? `${node.operator}${operand}` : `${operand}${node.operator}`;
}

export function assignment(body: Body, node: AssignmentExpression): string {
  const { left, operator, right } = node;
  const use = operator === "=" ? "assign" : "update";
  if (left.type === "MemberExpression" && stepsInto(body, node))
    return setMember(body, left, right);
  if (left.type === "ArrayPattern" && stepsInto(body, node)) {
    return destructure(body, left, right, (part) => body.atomically(() => target(body, part)));
  }
  if (!pauses(body, right)) {
    return `(${target(body, left, use)}${operator}${body.expression(right)})`;
  }

  const held = left.type === "MemberExpression" ? heldMember(body, left).code : undefined;
  const destination = held ?? target(body, left, use);
  if (operator === "=") return `(${destination}=${body.expression(right)})`;
  const old = body.keep(destination);
  if (!["&&=", "||=", "??="].includes(operator)) {
    return `(${destination}=${old}${operator.slice(0, -1)}(${body.expression(right)}))`;
  }
  body.when(goesOn(operator, old), () => {
    body.emit(`${old}=${destination}=${body.expression(right)};`);
  });
  return old;
}

export function declaration(body: Body, node: VariableDeclaration): void {
  for (const declarator of node.declarations) {
    const { id, init } = declarator;
    if (id.type === "ArrayPattern" && init && stepsInto(body, declarator)) {
      destructure(body, id, init, (part) => body.atomically(() => target(body, part, "declare")));
      continue;
    }
    const binding = body.unit.bindingOf.get(id);
    if ((binding && !isStored(binding)) || (!init && node.kind === "var")) continue;
    const value = init ? body.expression(init) : "undefined";
    body.emit(`(${target(body, id, "declare")}=${value});`);
  }
}
