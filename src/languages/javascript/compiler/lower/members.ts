import type { AnyNode, ChainExpression, MemberExpression, PrivateIdentifier } from "acorn";
import { declarerOf, homeOf, methodAround, privatesOf } from "../analyse/classes.ts";
import { messages } from "../messages.ts";
import { isTarget, memberName, refuse } from "../syntax.ts";
import type { Body } from "./body.ts";
import { invokeAccessor } from "./invoke.ts";
import { assignTo, hold, inOrder, isMissing, quote } from "./operands.ts";
import { pauses, stepsInto } from "./pauses.ts";
import { place } from "./variables.ts";

type Link = AnyNode & { optional: boolean };

/** The links of the chain that ends in `node`, last first. */
function linksOf(node: AnyNode): Link[] {
  if (node.type === "MemberExpression") return [node, ...linksOf(node.object)];
  return node.type === "CallExpression" ? [node, ...linksOf(node.callee)] : [];
}

/** In a chain that pauses, skips the rest if this link is optional and `value` is missing. */
export function skipIfMissing(body: Body, link: Link, value: string): void {
  const exit = body.chains.get(link);
  if (exit && link.optional) body.breakIf(isMissing(`(${value})`), exit);
}

/** The private methods of the class that declares `name`, which stand for that class. */
export function brandOf(body: Body, name: PrivateIdentifier): string {
  const { node, isStatic } = declarerOf(name);
  return place(body, privatesOf(body.unit, node, isStatic));
}

/** Whether the object on which a member is looked up is not the `this` of a call to it. */
export function isIndirect({ object, property }: MemberExpression): boolean {
  return object.type === "Super" || property.type === "PrivateIdentifier";
}

function superMember(body: Body, node: MemberExpression, self: string, key: string): string {
  if (isTarget(node)) refuse(node, messages.assignToSuper);
  const method = methodAround(node);
  const home = `${place(body, homeOf(body.unit, method))}${method.static ? "" : ".prototype"}`;
  return `Reflect.get(Object.getPrototypeOf(${home}),${key},${self})`;
}

function holder(body: Body, { property }: MemberExpression, self: string): string {
  if (property.type !== "PrivateIdentifier") return self;
  return `${body.use("privates")}(${self},${brandOf(body, property)})`;
}

/** The member `node` of `self`. */
export function access(body: Body, node: MemberExpression, self: string, key?: string): string {
  const name = memberName(node) as string;
  if (node.object.type === "Super") return superMember(body, node, self, key ?? quote(name));
  if (isIndirect(node)) return `${holder(body, node, self)}[${quote(name)}]`;
  const optional = node.optional && !body.chains.has(node);
  // Brackets round a link would cut an optional chain short.
  const start = /^(Identifier|This|Member|Call)/.test(node.object.type) ? self : `(${self})`;
  return key ? `${start}${optional ? "?." : ""}[${key}]` : `${start}${optional ? "?" : ""}.${name}`;
}

/** Evaluates the object and key now. Gives the object, and code that may be used many times. */
export function heldMember(body: Body, node: MemberExpression): { self: string; code: string } {
  const self = hold(body, node.object);
  skipIfMissing(body, node, self);
  const key = node.computed ? hold(body, node.property) : undefined;
  return { self, code: access(body, node, self, key) };
}

export function member(body: Body, node: MemberExpression): string {
  if (stepsInto(body, node)) {
    const { self, code } = heldMember(body, node);
    const result = body.temporary();
    const statement = `${result}=${code};`;
    invokeAccessor(body, node, { self: holder(body, node, self), statement, result }, []);
    return result;
  }
  if (body.chains.has(node)) return heldMember(body, node).code;
  const [self, key] = inOrder(body, node.computed ? [node.object, node.property] : [node.object]);
  return access(body, node, self, key);
}

/** An assignment to a member that may have a setter. */
export function setMember(body: Body, node: MemberExpression, right: AnyNode): string {
  const { self, code } = heldMember(body, node);
  const value = body.keep(body.expression(right));
  const statement = `${code}=${value};`;
  invokeAccessor(body, node, { self: holder(body, node, self), statement }, [value]);
  return value;
}

export function chain(body: Body, node: ChainExpression): string {
  const links = linksOf(node.expression);
  if (!pauses(body, node)) {
    const cut = links.findIndex((link) => link.type === "MemberExpression" && isIndirect(link));
    const skippable = cut >= 0 && links.slice(cut).some(({ optional }) => optional);
    return skippable ? refuse(node, messages.optionalPrivate) : body.expression(node.expression);
  }
  const result = body.keep("undefined");
  body.labelled("block", (exit) => {
    for (const link of links) body.chains.set(link, exit);
    assignTo(body, result, node.expression);
  });
  return result;
}
