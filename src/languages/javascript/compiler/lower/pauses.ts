/**
 * Decides which expressions may enter one of the program's functions, and so must be able to pause.
 * A wrong "no" is safe: the function is then called natively and runs within one step.
 */
import type { AnyNode, CallExpression } from "acorn";
import { ITERATOR_HELPERS } from "../../engine/host/names.ts";
import type { Routine } from "../analyse/model.ts";
import {
  children,
  isCallee,
  isClass,
  isFunction,
  isTarget,
  memberName,
  parentOf,
} from "../syntax.ts";
import type { Body, Unit } from "./body.ts";

/** The array methods whose callbacks are stepped. */
const CALLBACK_METHODS = [
  "forEach",
  "map",
  "flatMap",
  "filter",
  "some",
  "every",
  "find",
  "findIndex",
  "findLast",
  "findLastIndex",
  "reduce",
  "reduceRight",
] as const;

export type CallbackMethod = (typeof CALLBACK_METHODS)[number];

const BUILT_IN_METHODS = new Set(
  [Object, Array, String, Number, Map, Set, RegExp, Date].flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype),
  ),
);

const known = new WeakMap<AnyNode, boolean>();

/** The function that a call is sure to call. */
export function directCallee(unit: Unit, { callee }: CallExpression): Routine | undefined {
  return isCallee(callee) ? unit.bindingOf.get(callee)?.routine : undefined;
}

/** A built-in global, or a member of one. */
function isBuiltIn(unit: Unit, node: AnyNode): boolean {
  if (node.type === "MemberExpression") return isBuiltIn(unit, node.object);
  return node.type === "Identifier" && !unit.bindingOf.has(node);
}

export function callbackMethod(unit: Unit, node: CallExpression): CallbackMethod | undefined {
  const { callee, arguments: args } = node;
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") return undefined;
  if (args.length === 0 || args.length > 2 || isBuiltIn(unit, args[0])) return undefined;
  if (args.some(({ type }) => type === "SpreadElement")) return undefined;
  return CALLBACK_METHODS.find((method) => method === memberName(callee));
}

function callMayStep(unit: Unit, node: CallExpression): boolean {
  const routine = directCallee(unit, node);
  if (routine) return routine.mode !== "plain";
  const { callee } = node;
  if (unit.region || isBuiltIn(unit, callee) || callee.type === "ChainExpression") return false;
  if (callee.type !== "MemberExpression" || callbackMethod(unit, node)) return true;
  const name = memberName(callee) ?? "";
  return unit.defined.has(name) || !BUILT_IN_METHODS.has(name);
}

function usesAccessor(node: AnyNode, names: Set<string>): boolean {
  if (node.type !== "MemberExpression" || node.object.type === "Super") return false;
  return names.has(memberName(node) as string);
}

const COLLECTS = /^(Array\.from|Object\.fromEntries|Iterator\.concat|Set|Map)$/;

function mayBeIterator(node: AnyNode | null | undefined): boolean {
  return Boolean(node) && !/^(Array|Object)Expression$|Literal$/.test(node?.type ?? "");
}

/** A member that is assigned to is evaluated before its value is asked for, which is left to the host. */
function mayDestructureIterator(pattern: AnyNode, source: AnyNode | null | undefined): boolean {
  if (pattern.type !== "ArrayPattern" || !mayBeIterator(source)) return false;
  return pattern.elements.every((element) => {
    const isWrapped = element?.type === "AssignmentPattern" || element?.type === "RestElement";
    return (isWrapped ? children(element)[0] : element)?.type !== "MemberExpression";
  });
}

/** Whether `node` may resume a generator, or be suspended in one. */
function mayIterate(unit: Unit, node: AnyNode): boolean {
  switch (node.type) {
    case "YieldExpression":
      return true;
    case "SpreadElement":
      return parentOf(node).type !== "ObjectExpression" && mayBeIterator(node.argument);
    case "VariableDeclarator":
      return mayDestructureIterator(node.id, node.init);
    case "AssignmentExpression":
      return mayDestructureIterator(node.left, node.right);
    case "CallExpression":
    case "NewExpression": {
      const { callee } = node;
      if (isBuiltIn(unit, callee)) {
        const path = unit.text.slice(callee.start, callee.end);
        return COLLECTS.test(path) && node.arguments.some(mayBeIterator);
      }
      return (
        callee.type === "MemberExpression" && ITERATOR_HELPERS.includes(memberName(callee) ?? "")
      );
    }
    default:
      return false;
  }
}

/** Whether `node` itself, and not just some part of it, may enter a function that has stops. */
function mayStepInto(unit: Unit, node: AnyNode): boolean {
  if (unit.hasGenerators && mayIterate(unit, node)) return true;
  switch (node.type) {
    case "CallExpression":
      return callMayStep(unit, node);
    case "NewExpression":
      return !unit.region && !isBuiltIn(unit, node.callee);
    case "MemberExpression":
      return usesAccessor(node, unit.getters) && !isTarget(node) && !isCallee(node);
    case "AssignmentExpression":
      return node.operator === "=" && usesAccessor(node.left, unit.setters);
    default:
      return false;
  }
}

function holdsPause(unit: Unit, node: AnyNode): boolean {
  if (node.type === "Identifier" || node.type === "Literal") return false;
  const opaque = node.type.endsWith("Pattern") || node.type === "TaggedTemplateExpression";
  if (opaque || isFunction(node) || isClass(node)) return false;
  let answer = known.get(node);
  answer ??= mayStepInto(unit, node) || children(node).some((child) => holdsPause(unit, child));
  known.set(node, answer);
  return answer;
}

/** Whether lowering `node` may emit instructions. */
export function pauses(body: Body, node: AnyNode): boolean {
  return !body.atomic && (body.chains.has(node) || holdsPause(body.unit, node));
}

export function stepsInto(body: Body, node: AnyNode): boolean {
  return !body.atomic && mayStepInto(body.unit, node);
}
