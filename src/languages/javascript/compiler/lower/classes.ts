/**
 * A class becomes a function and a prototype that the engine puts together, since a native class
 * could be neither paused nor copied. Its constructor is given the class being constructed in place
 * of `this`, and returns the object.
 */
import type { AnyNode } from "acorn";
import {
  type ClassNode,
  classOf,
  type Field,
  hasPrivates,
  homeOf,
  type Method,
  methodAround,
  methodsOf,
  privatesOf,
} from "../analyse/classes.ts";
import { type Binding, type Block, declareHidden, type Routine } from "../analyse/model.ts";
import { messages } from "../messages.ts";
import { keyName, refuse } from "../syntax.ts";
import type { Body } from "./body.ts";
import { invokeNew } from "./invoke.ts";
import { quote } from "./operands.ts";
import { closureScope, functionValue, newScope, place } from "./variables.ts";

function routineOf(body: Body, method: Method): Routine {
  return body.unit.routineOf.get(method.value) as Routine;
}

/** Gives `self` the fields of the class, and then has the value of `self`. */
function withFields(body: Body, node: ClassNode, isStatic: boolean, self: string): string {
  const method = methodsOf(node).find((one) => one.kind === "fields" && one.static === isStatic);
  if (!method) return self;
  const routine = routineOf(body, method);
  return `($f${routine.id}(${closureScope(body, routine)},${self}),${self})`;
}

function defineMethods(body: Body, node: ClassNode, home: string): string[] {
  const definitions = methodsOf(node).flatMap((method) => {
    const { key, kind, computed, value } = method;
    if (kind === "constructor" || kind === "fields") return [];
    const open = method.static ? home : `${home}.prototype`;
    const isPrivate = key.type === "PrivateIdentifier";
    const holder = isPrivate ? place(body, privatesOf(body.unit, node, method.static)) : open;
    const name = computed ? body.expression(key) : quote(keyName(key, false) as string);
    const member = `[${name},"${kind === "method" ? "value" : kind}",${functionValue(body, value)}]`;
    return `${body.use("defineMembers")}(${holder},[${member}],"${isPrivate ? "private" : "class"}")`;
  });
  const records = [false, true]
    .filter((isStatic) => hasPrivates(node, isStatic))
    .map((isStatic) => `${place(body, privatesOf(body.unit, node, isStatic))}={}`);
  return [...records, ...definitions];
}

export function classValue(body: Body, node: ClassNode): string {
  const outer = body.block;
  const block = body.unit.blockOf.get(node) as Block;
  const maker = methodsOf(node).find(({ kind }) => kind === "constructor") as Method;
  const home = place(body, homeOf(body.unit, maker));
  body.block = block;
  const parent = node.superClass && body.expression(node.superClass);
  const parts = [
    newScope(body, block),
    `${home}=${functionValue(body, maker.value)}`,
    ...(parent ? [`${body.use("inherit")}(${home},${parent})`] : []),
    ...defineMethods(body, node, home),
    ...block.bindings.filter(({ name }) => name).map((name) => `${place(body, name)}=${home}`),
    withFields(body, node, true, home),
  ];
  body.block = outer;
  return `(${parts})`;
}

/** Sets `this` on entry to a constructor or to the method that holds the fields. */
export function enterImplicit(body: Body, method: Method, self: string): void {
  const node = classOf(method);
  if (method.kind === "fields") {
    body.emit(`${self}=$this;`);
    if (!hasPrivates(node, method.static)) return;
    const methods = place(body, privatesOf(body.unit, node, method.static));
    body.emit(`${body.use("addPrivates")}($this,${methods});`);
  } else if (node.superClass) {
    body.emit(`${place(body, declareHidden(body.block, "target"))}=$this;`);
  } else {
    body.emit(`${self}=Object.create($this.prototype);${withFields(body, node, false, self)};`);
  }
}

export function superCall(
  body: Body,
  node: AnyNode,
  args: string[],
  method = methodAround(node),
): string {
  if (body.atomic) refuse(node, messages.superInPattern);
  const routine = routineOf(body, method);
  const self = place(body, routine.self as Binding);
  const value = body.keep(`Object.getPrototypeOf(${place(body, homeOf(body.unit, method))})`);
  const target = place(body, declareHidden(routine.blocks[0], "target"));
  const made = invokeNew(body, node, { value, target, text: quote("Super constructor") }, args);
  body.emit(`${self}=${body.use("firstThis")}(${made},${self});`);
  return body.keep(withFields(body, classOf(method), false, self));
}

export function field(body: Body, node: Field): void {
  const method = methodAround(node as never);
  const name = quote(node.name);
  const value = body.keep(node.value ? body.expression(node.value) : "undefined");
  if (node.name.startsWith("#")) {
    const methods = place(body, privatesOf(body.unit, classOf(method), method.static));
    body.emit(`${body.use("privates")}($this,${methods})[${name}]=${value};`);
  } else {
    const define = `${body.use("defineField")}($this,${name},${value})`;
    body.emit(`if(${name} in $this)${define};else $this[${name}]=${value};`);
  }
}
