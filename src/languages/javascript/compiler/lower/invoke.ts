import type { AnyNode, Node } from "acorn";
import { faultLineOf } from "../syntax.ts";
import type { Body, Helper } from "./body.ts";

/** A function to call: a routine's id or an expression for its code, and the scope to give it. */
export interface Callee {
  code: number | string;
  scope: string;
}

/** Emits a call that can pause, and gives the temporary that holds its result. */
export function invoke(
  body: Body,
  node: Node,
  callee: Callee,
  self: string,
  args: string[],
): string {
  const site = body.site(faultLineOf(node as AnyNode));
  const result = body.temporary();
  const all = [callee.scope, self, "$d", "$b", ...args];
  body.emit({ kind: "call", site, result, callee: callee.code, args: all });
  return result;
}

/** Emits a call of one of the engine's functions that call an iterator's methods. */
export function invokeOnCursor(
  body: Body,
  node: Node,
  helper: Helper,
  cursor: string,
  self = "undefined",
): string {
  return invoke(body, node, { code: body.use(helper), scope: cursor }, self, []);
}

/** Whatever the temporary `value` holds. `text` names it if it turns out not to be a function. */
export function anyFunction(body: Body, value: string, text: string): Callee {
  return {
    code: `${body.use(body.unit.hasGenerators ? "codeToCallOrWalk" : "codeToCall")}(${value},${text})`,
    scope: `${body.use("found")}.scope`,
  };
}

/** Emits `new` on the temporary `value`, for an object of the class `target`. */
export function invokeNew(
  body: Body,
  node: Node,
  { value, target, text }: { value: string; target: string; text: string },
  args: string[],
): string {
  const callee = {
    code: `${body.use(body.unit.hasGenerators ? "codeToConstructOrWalk" : "codeToConstruct")}(${value})`,
    scope: `${body.use("scopeToConstruct")}(${value},${text})`,
  };
  const self = body.keep(`${body.use("receiver")}(${value},${target})`);
  return `${body.use("constructed")}(${invoke(body, node, callee, self, args)},${self})`;
}

/**
 * Runs `statement`, which reads or writes a property of `self`. An accessor of the program's own
 * that this reaches does not run but offers itself, and is then called so that it can pause.
 */
export function invokeAccessor(
  body: Body,
  node: Node,
  { self, statement, result }: { self: string; statement: string; result?: string },
  args: string[],
): void {
  body.emit(`${body.use("askForAccessor")}();${statement}`);
  const accessor = body.keep(`${body.use("offeredAccessor")}()`);
  body.when(`${accessor}!==undefined`, () => {
    const value = invoke(body, node, anyFunction(body, accessor, '""'), self, args);
    if (result) body.emit(`${result}=${value};`);
  });
}
