import type { AnyNode, AssignmentExpression, UpdateExpression } from "acorn";
import type { Binding } from "../analyse/model.ts";
import type { Body } from "./body.ts";
import { expression, goesOn, sourceOf } from "./expressions.ts";
import { heldMember, member } from "./members.ts";
import { pauses } from "./pauses.ts";
import { place, write } from "./variables.ts";

/** `declare` gives a variable its first value, and `update` reads the old one too. */
type Use = "declare" | "assign" | "update";

/** What stands for `node` on the left of an assignment. A pattern stays a native pattern. */
export function target(body: Body, node: AnyNode, use: Use = "assign"): string {
  const part = (child: AnyNode): string => body.atomically(() => target(body, child, use));
  const value = (child: AnyNode): string => body.atomically(() => expression(body, child));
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
      return expression(body, node);
  }
}

export function update(body: Body, node: UpdateExpression): string {
  const operand = target(body, node.argument, "update");
  return node.prefix ? `${node.operator}${operand}` : `${operand}${node.operator}`;
}

export function assignment(body: Body, node: AssignmentExpression): string {
  const { left, operator, right } = node;
  const use = operator === "=" ? "assign" : "update";
  if (!pauses(body, right)) {
    return `(${target(body, left, use)}${operator}${expression(body, right)})`;
  }

  const held = left.type === "MemberExpression" ? heldMember(body, left).code : undefined;
  const destination = held ?? target(body, left, use);
  if (operator === "=") return `(${destination}=${expression(body, right)})`;
  const old = body.keep(destination);
  if (!["&&=", "||=", "??="].includes(operator)) {
    return `(${destination}=${old}${operator.slice(0, -1)}(${expression(body, right)}))`;
  }
  body.when(goesOn(operator, old), () => {
    body.emit(`${old}=${destination}=${expression(body, right)};`);
  });
  return old;
}
