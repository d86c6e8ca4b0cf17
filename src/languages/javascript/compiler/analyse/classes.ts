/**
 * Before scopes are analysed, each class is given a constructor if it has none, and its fields and
 * static blocks are moved into two methods of their own. From then on a class is only functions.
 */
import type {
  AnyNode,
  Class,
  ClassBody,
  Expression,
  MethodDefinition,
  Node,
  PrivateIdentifier,
  PropertyDefinition,
} from "acorn";
import { messages } from "../messages.ts";
import { keyName, parentOf, refuse } from "../syntax.ts";
import { type Analysis, type Binding, type Block, declareHidden } from "./model.ts";

export type ClassNode = AnyNode & Class;

export interface Method extends Omit<MethodDefinition, "kind"> {
  kind: MethodDefinition["kind"] | "fields";
  /** The source did not write it. */
  implicit?: boolean;
}

/** A statement of a "fields" method. */
export interface Field extends Node {
  type: "Field";
  name: string;
  value: Expression | null | undefined;
}

/** By class: its private names, and whether each is static. */
const privateNames = new WeakMap<Node, Map<string, boolean>>();

function span({ start, end, loc, range }: Node): Omit<Node, "type"> {
  return { start, end, loc, range };
}

function implicitMethod(
  at: ClassBody,
  kind: Method["kind"],
  isStatic: boolean,
  body: Node[],
): Method {
  const where = span(at);
  const block = { ...where, type: "BlockStatement", body };
  const value = { ...where, type: "FunctionExpression", params: [], body: block };
  const key = { ...where, type: "Identifier", name: kind };
  const method = { ...where, type: "MethodDefinition", kind, key, value, computed: false };
  return { ...method, static: isStatic, implicit: true } as unknown as Method;
}

function asField(member: PropertyDefinition): Field {
  const name = keyName(member.key, member.computed) as string;
  return { ...span(member), type: "Field", name, value: member.value };
}

export function gatherFields(node: Class): void {
  const members = node.body.body;
  const names = new Map<string, boolean>();
  const methods = members.filter(({ type }) => type === "MethodDefinition") as Method[];
  const fields: Node[][] = [[], []];
  for (const member of members) {
    if (member.type === "StaticBlock") {
      fields[1].push({ ...member, type: "BlockStatement" });
      continue;
    }
    if (member.key.type === "PrivateIdentifier") names.set(member.key.name, member.static);
    if (member.type === "PropertyDefinition") fields[Number(member.static)].push(asField(member));
  }
  privateNames.set(node, names);
  if (!methods.some(({ kind }) => kind === "constructor")) {
    methods.push(implicitMethod(node.body, "constructor", false, []));
  }
  for (const isStatic of [false, true]) {
    const statements = fields[Number(isStatic)];
    if (statements.length > 0 || hasPrivates(node, isStatic)) {
      methods.push(implicitMethod(node.body, "fields", isStatic, statements));
    }
  }
  node.body.body = methods as MethodDefinition[];
}

export function hasPrivates(node: Node, isStatic: boolean): boolean {
  return [...(privateNames.get(node)?.values() ?? [])].includes(isStatic);
}

export function declarerOf(name: PrivateIdentifier): { node: ClassNode; isStatic: boolean } {
  let node: AnyNode = name;
  while (!privateNames.get(node)?.has(name.name)) node = parentOf(node);
  return { node: node as ClassNode, isStatic: privateNames.get(node)?.get(name.name) === true };
}

export function methodsOf(node: Class): Method[] {
  return node.body.body as Method[];
}

/** The method of a class whose function is `node`. */
export function asMethod(node: AnyNode): Method | undefined {
  const parent = parentOf(node);
  return parent?.type === "MethodDefinition" && parent.value === node ? parent : undefined;
}

/** The function, other than an arrow, whose `this` is in force at `node`. */
export function ownerOfThis(node: AnyNode): AnyNode {
  let at = parentOf(node);
  while (!/^(Function|Program)/.test(at.type)) at = parentOf(at);
  return at;
}

export function methodAround(node: AnyNode): Method {
  return asMethod(ownerOfThis(node)) ?? refuse(node, messages.superInObject);
}

export function classOf(method: Method): ClassNode {
  return parentOf(parentOf(method)) as ClassNode;
}

/** The hidden variable that holds the class of `method`. */
export function homeOf(analysis: Analysis, method: Method): Binding {
  return declareHidden(analysis.blockOf.get(classOf(method)) as Block, "home");
}

/** The hidden variable that holds the private methods, from which each object's record inherits. */
export function privatesOf(analysis: Analysis, node: AnyNode, isStatic: boolean): Binding {
  return declareHidden(analysis.blockOf.get(node) as Block, isStatic ? "statics" : "privates");
}
