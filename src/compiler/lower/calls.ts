import type { CallExpression } from "acorn";
import { nearestObject, type Routine } from "../analyse/model.ts";
import type { Body } from "./body.ts";
import { expression, hold, inOrder } from "./expressions.ts";
import { heldMember, skipIfMissing } from "./members.ts";
import { directCallee, pauses } from "./pauses.ts";
import { read } from "./variables.ts";

/** Emits a call that can pause, and gives the temporary that holds its result. */
export function emitCall(
  body: Body,
  node: CallExpression,
  callee: number | string,
  [scope, self, ...args]: string[],
): string {
  const site = body.site(node);
  const result = body.temporary();
  body.emit({ kind: "call", site, result, callee, args: [scope, self, "$d", "$b", ...args] });
  return result;
}

/** The scope that `routine` closes over, from a place where its name or its source is in view. */
export function closureScope(body: Body, routine: Routine): string {
  return body.scope(nearestObject(routine.blocks[0].parent));
}

function direct(body: Body, node: CallExpression, routine: Routine): string {
  const check = body.unit.early.has(node.callee) ? read(body, node.callee) : undefined;
  const scope = closureScope(body, routine);
  if (check && pauses(body, node)) body.emit(`${check};`);
  const args = inOrder(body, node.arguments);
  if (routine.mode !== "plain")
    return emitCall(body, node, routine.id, [scope, "undefined", ...args]);
  const code = `$f${routine.id}(${[scope, ...args]})`;
  return check ? `(${check},${code})` : code;
}

/** A call that JavaScript makes itself. Any of the program's functions then runs within the step. */
function native(body: Body, node: CallExpression): string {
  const { callee } = node;
  const waits = body.chains.has(node) || node.arguments.some((arg) => pauses(body, arg));
  if (!waits) {
    const code = expression(body, callee);
    const bare = callee.type === "MemberExpression" || callee.type === "CallExpression";
    const start = bare ? code : `(${callee.type === "ChainExpression" ? "" : "0,"}${code})`;
    return `${start}${node.optional ? "?." : ""}(${inOrder(body, node.arguments)})`;
  }
  const isMethod = callee.type === "MemberExpression";
  const code = isMethod ? heldMember(body, callee).code : `(0,${hold(body, callee)})`;
  // A method of nothing must fail before the arguments are evaluated.
  if (isMethod) body.emit(`${code};`);
  skipIfMissing(body, node, code);
  return `${code}(${inOrder(body, node.arguments)})`;
}

export function call(body: Body, node: CallExpression): string {
  const routine = directCallee(body.unit, node);
  return routine ? direct(body, node, routine) : native(body, node);
}
