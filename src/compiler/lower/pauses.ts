import type { AnyNode, CallExpression } from "acorn";
import type { Routine } from "../analyse/model.ts";
import { children, isCallee, isClass, isFunction } from "../syntax.ts";
import type { Body, Unit } from "./body.ts";

const known = new WeakMap<AnyNode, boolean>();

/** The function that a call is sure to call. */
export function directCallee(unit: Unit, { callee }: CallExpression): Routine | undefined {
  return isCallee(callee) ? unit.bindingOf.get(callee)?.routine : undefined;
}

/** Whether the call may enter a function that has stops. */
export function mayStepInto(unit: Unit, node: CallExpression): boolean {
  const routine = directCallee(unit, node);
  return routine !== undefined && routine.mode !== "plain";
}

function holdsPause(unit: Unit, node: AnyNode): boolean {
  if (node.type === "Identifier" || node.type === "Literal") return false;
  const opaque = node.type.endsWith("Pattern") || node.type === "TaggedTemplateExpression";
  if (opaque || isFunction(node) || isClass(node)) return false;
  let answer = known.get(node);
  answer ??=
    (node.type === "CallExpression" && mayStepInto(unit, node)) ||
    children(node).some((child) => holdsPause(unit, child));
  known.set(node, answer);
  return answer;
}

/** Whether lowering `node` may emit steps. */
export function pauses(body: Body, node: AnyNode): boolean {
  return !body.atomic && (body.chains.has(node) || holdsPause(body.unit, node));
}
