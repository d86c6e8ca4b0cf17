import type { AnyNode } from "acorn";
import { messages } from "../messages.ts";
import { isClass, isFunction, isGenerator, memberName, parentOf, refuse } from "../syntax.ts";

function objection(node: AnyNode): string | false {
  if (isFunction(node)) return node.async && messages.async;
  switch (node.type) {
    case "ImportDeclaration":
    case "ImportExpression":
    case "ExportAllDeclaration":
      return messages.imports;
    case "ExportNamedDeclaration":
      return Boolean(node.source) && messages.imports;
    case "AwaitExpression":
      return messages.async;
    case "ForOfStatement":
      return node.await && messages.async;
    case "WithStatement":
      return messages.with;
    case "VariableDeclaration":
      return node.kind.endsWith("using") && messages.using;
    case "MetaProperty": {
      if (node.meta.name !== "import") return messages.newTarget;
      const parent = parentOf(node);
      const isMain = parent.type === "MemberExpression" && memberName(parent) === "main";
      return !isMain && messages.host("import.meta");
    }
    case "UnaryExpression":
      return (
        node.operator === "delete" && node.argument.type === "Identifier" && messages.deleteVariable
      );
    case "PropertyDefinition":
      return node.computed && node.key.type !== "Literal" && messages.computedField;
    default:
      return false;
  }
}

function objectionInListing(node: AnyNode): string | false {
  if (isGenerator(node)) return messages.notInListing("generators");
  if (isClass(node)) return messages.notInListing("classes");
  if (node.type === "ThisExpression") return messages.notInListing("this");
  return node.type === "Property" && node.kind !== "init" && messages.notInListing("accessors");
}

export function refuseUnsupported(nodes: AnyNode[], inListing: boolean): void {
  for (const node of nodes) {
    const message = objection(node) || (inListing && objectionInListing(node));
    if (message) refuse(node, message);
  }
}
