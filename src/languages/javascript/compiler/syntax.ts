import type {
  AnonymousFunctionDeclaration,
  AnyNode,
  ArrowFunctionExpression,
  Class,
  FunctionDeclaration,
  FunctionExpression,
  MemberExpression,
  Node,
} from "acorn";
import { Refusal } from "../../refusal.ts";

export type FunctionNode =
  FunctionDeclaration | AnonymousFunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

const parents = new WeakMap<Node, AnyNode>();

function isNode(value: unknown): value is AnyNode {
  return typeof (value as Node | null)?.type === "string";
}

export function children(node: Node): AnyNode[] {
  const found: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) {
      for (const item of value) if (isNode(item)) found.push(item);
    } else if (isNode(value)) found.push(value);
  }
  return found;
}

/** Every node of a tree, parents first. From then on `parentOf` knows them. */
export function flatten(root: AnyNode, nodes: AnyNode[] = []): AnyNode[] {
  nodes.push(root);
  for (const child of children(root)) {
    parents.set(child, root);
    flatten(child, nodes);
  }
  return nodes;
}

export function parentOf(node: Node): AnyNode {
  return parents.get(node) as AnyNode;
}

export function isFunction(node: AnyNode): node is FunctionNode {
  return node.type.includes("Function");
}

export function isGenerator(node: AnyNode): boolean {
  return "generator" in node && node.generator;
}

export function isClass(node: AnyNode): node is AnyNode & Class {
  return node.type === "ClassDeclaration" || node.type === "ClassExpression";
}

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 1;
}

/** The line that an error in `node` is blamed on. In a chain of calls, that is the link's own. */
export function faultLineOf(node: AnyNode): number {
  if (node.type === "CallExpression") return faultLineOf(node.callee);
  return lineOf(node.type === "MemberExpression" ? node.property : node);
}

export function refuse(node: Node, message: string): never {
  throw new Refusal(lineOf(node), message);
}

/** The name of a member or property, when the source spells it out. */
export function keyName(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

export function memberName(member: MemberExpression): string | undefined {
  return keyName(member.property, member.computed);
}

/** Whether `node` is assigned to, updated or deleted. */
export function isTarget(node: AnyNode): boolean {
  const parent = parentOf(node);
  switch (parent.type) {
    case "AssignmentExpression":
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left === node;
    case "UnaryExpression":
      return parent.operator === "delete";
    case "Property":
      return parent.value === node && parentOf(parent).type === "ObjectPattern";
    default:
      return ["UpdateExpression", "ArrayPattern", "RestElement"].includes(parent.type);
  }
}

/** Whether `node` is what a plain call calls. */
export function isCallee(node: AnyNode): boolean {
  const parent = parentOf(node);
  return parent.type === "CallExpression" && parent.callee === node && !parent.optional;
}
