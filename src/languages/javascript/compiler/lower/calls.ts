import type { CallExpression, MemberExpression, NewExpression } from "acorn";
import type { Routine } from "../analyse/model.ts";
import { messages } from "../messages.ts";
import { memberName, parentOf, refuse } from "../syntax.ts";
import type { Body } from "./body.ts";
import { callbackLoop } from "./callbacks.ts";
import { superCall } from "./classes.ts";
import { anyFunction, invoke, invokeNew } from "./invoke.ts";
import { access, heldMember, isIndirect, skipIfMissing } from "./members.ts";
import { hold, inOrder, mention, quote } from "./operands.ts";
import { callbackMethod, directCallee, pauses, stepsInto } from "./pauses.ts";
import { closureScope, read } from "./variables.ts";

/** A call by the name of a function that is known, which needs no function value. */
function direct(body: Body, node: CallExpression, routine: Routine): string {
  const check = body.unit.early.has(node.callee) ? read(body, node.callee) : undefined;
  const scope = closureScope(body, routine);
  if (check && pauses(body, node)) body.emit(`${check};`);
  const args = inOrder(body, node.arguments);
  if (stepsInto(body, node))
    return invoke(body, node, { code: routine.id, scope }, "undefined", args);
  if (routine.mode !== "plain" && body.unit.region) refuse(node, messages.listingCallback);
  const code =
    routine.mode === "plain"
      ? `$f${routine.id}(${[scope, ...args]})`
      : `${body.use("atomic")}(${[`$f${routine.id}`, scope, "undefined", ...args]})`;
  return check ? `(${check},${code})` : code;
}

/** Evaluates what `node` calls, into a temporary, and its `this`. */
function heldCallee(body: Body, node: CallExpression): { self: string; value: string } {
  const { callee } = node;
  const { self, code } =
    callee.type === "MemberExpression"
      ? heldMember(body, callee)
      : { self: "undefined", code: body.expression(callee) };
  const value = body.keep(code);
  skipIfMissing(body, node, value);
  return { self, value };
}

/** As in `console.log(map.keys())`, where the iterator is not used up on the spot. */
function mayKeepIterator(body: Body, node: CallExpression): boolean {
  const { callee } = node;
  if (callee.type !== "MemberExpression" || isIndirect(callee) || body.unit.region) return false;
  const opens = /^(keys|values|entries)$/.test(memberName(callee) ?? "");
  const usedUp = /^(Spread|Member|Chain)/.test(parentOf(node).type);
  return opens && node.arguments.length === 0 && !usedUp;
}

/** A call that JavaScript makes itself. Any of the program's functions then runs within the step. */
function native(body: Body, node: CallExpression): string {
  const { callee } = node;
  if (
    pauses(body, node) &&
    (body.chains.has(node) || node.arguments.some((arg) => pauses(body, arg)))
  ) {
    const { self, value } = heldCallee(body, node);
    const checked = `${body.use("callable")}(${value},${mention(body, callee)})`;
    return `${checked}.call(${[self, ...inOrder(body, node.arguments)]})`;
  }
  if (mayKeepIterator(body, node)) {
    const { object } = callee as MemberExpression;
    const method = quote(memberName(callee as MemberExpression) as string);
    return `${body.use("openIterator")}(${body.expression(object)},${method},${mention(body, callee)})`;
  }
  const open = node.optional ? "?." : "";
  if (callee.type === "MemberExpression" && isIndirect(callee)) {
    const self = body.temporary();
    const object = `${self}=${body.expression(callee.object)}`;
    const key = callee.computed ? body.expression(callee.property) : undefined;
    const args = [self, ...inOrder(body, node.arguments)];
    return `${access(body, callee, object, key)}${open || "."}call(${args})`;
  }
  const code = body.expression(callee);
  const bare = callee.type === "MemberExpression" || callee.type === "CallExpression";
  const start = bare ? code : `(${callee.type === "ChainExpression" ? "" : "0,"}${code})`;
  return `${start}${open}(${inOrder(body, node.arguments)})`;
}

export function call(body: Body, node: CallExpression): string {
  const routine = directCallee(body.unit, node);
  if (routine) return direct(body, node, routine);
  if (node.callee.type === "Super") return superCall(body, node, inOrder(body, node.arguments));
  if (!stepsInto(body, node)) return native(body, node);

  const { self, value } = heldCallee(body, node);
  const callee = anyFunction(body, value, mention(body, node.callee));
  const method = callbackMethod(body.unit, node);
  if (method) return callbackLoop(body, node, { method, list: self, value, callee });
  return invoke(body, node, callee, self, inOrder(body, node.arguments));
}

export function construct(body: Body, node: NewExpression): string {
  if (!stepsInto(body, node)) {
    const [callee, ...args] = inOrder(body, [node.callee, ...node.arguments]);
    return `new (${callee})(${args})`;
  }
  const value = body.keep(hold(body, node.callee));
  const text = mention(body, node.callee);
  return invokeNew(body, node, { value, target: value, text }, inOrder(body, node.arguments));
}
