import type { CallExpression, MemberExpression, NewExpression } from "acorn";
import { ITERATOR_HELPERS } from "../../engine/host/names.ts";
import type { Routine } from "../analyse/model.ts";
import { messages } from "../messages.ts";
import { memberName, parentOf, refuse } from "../syntax.ts";
import type { Body, Helper } from "./body.ts";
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

/** The engine's stand-in for a call such as `map.keys()`, whose iterator may outlast the step. */
function openerFor(body: Body, node: CallExpression): Helper | undefined {
  const { callee, optional } = node;
  if (callee.type !== "MemberExpression" || isIndirect(callee) || body.unit.region)
    return undefined;
  const opens = /^(keys|values|entries)$/.test(memberName(callee) ?? "");
  if (!opens || node.arguments.length > 0) return undefined;
  const parent = parentOf(node);
  if (!/^(Spread|Member|Chain)/.test(parent.type)) return "openIterator";
  const isHelped =
    parent.type === "MemberExpression" && ITERATOR_HELPERS.includes(memberName(parent) ?? "");
  const isPlain = !optional && !body.atomic;
  return isHelped && isPlain && body.unit.hasGenerators ? "openForHelper" : undefined;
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
  const opener = openerFor(body, node);
  if (opener) {
    const { object } = callee as MemberExpression;
    const method = quote(memberName(callee as MemberExpression) as string);
    return `${body.use(opener)}(${body.expression(object)},${method},${mention(body, callee)})`;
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
