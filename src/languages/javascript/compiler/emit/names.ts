import type { AnyNode, Identifier } from "acorn";
import { keyName, parentOf } from "../syntax.ts";

/** The name that JavaScript gives to a function or class. */
export function functionName(node: AnyNode): string {
  if ("id" in node && node.id?.type === "Identifier") return node.id.name;
  const parent = parentOf(node);
  if ((parent.type as string) === "Field") return (parent as Identifier).name;
  switch (parent.type) {
    case "VariableDeclarator":
      return parent.id.type === "Identifier" ? parent.id.name : "";
    case "AssignmentExpression":
    case "AssignmentPattern":
      return parent.left.type === "Identifier" ? parent.left.name : "";
    case "MethodDefinition":
    case "Property":
      if (parent.kind === "constructor") return functionName(parentOf(parentOf(parent)));
      return keyName(parent.key, parent.computed) ?? "";
    case "ExportDefaultDeclaration":
      return "default";
    default:
      return "";
  }
}

/** What the call stack calls a function, which is more than its name when it has none. */
export function frameName(node: AnyNode): string {
  if (node.type === "Program") return "(top level)";
  const parent = parentOf(node);
  const name = functionName(node);
  if (parent.type === "MethodDefinition" && parent.kind === "constructor") return `new ${name}`;
  if (name) return name;
  const near =
    (parent.type === "AssignmentExpression" && parent.left) ||
    (parent.type === "CallExpression" && parent.callee);
  const member = near && near.type === "MemberExpression" && keyName(near.property, near.computed);
  if (!member) return "(anonymous)";
  return parent.type === "CallExpression" ? `(${member} callback)` : member;
}
