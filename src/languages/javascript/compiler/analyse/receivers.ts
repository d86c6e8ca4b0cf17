import type { AnyNode, Identifier } from "acorn";
import { messages } from "../messages.ts";
import { isTarget, keyName, memberName, parentOf, refuse } from "../syntax.ts";
import { asMethod, classOf, hasPrivates, homeOf, ownerOfThis, privatesOf } from "./classes.ts";
import { type Analysis, type Binding, declare, declareHidden, type Routine } from "./model.ts";

function selfOf(analysis: Analysis, routine: Routine): Binding {
  const [block] = routine.blocks;
  if (!routine.strict) declareHidden(analysis.routines[0].blocks[0], "global");
  routine.self ??= block.parent ? declare(block, "this", "var") : declareHidden(block, "self");
  return routine.self;
}

function prepareMethod(analysis: Analysis, routine: Routine): void {
  const method = asMethod(routine.node);
  if (!method) return;
  if (method.implicit) routine.mode = method.kind === "fields" ? "plain" : "hidden";
  if (method.kind === "fields") {
    routine.escapes = false;
    selfOf(analysis, routine);
  }
  if (method.kind !== "constructor") return;

  const node = classOf(method);
  homeOf(analysis, method).shared = true;
  for (const isStatic of [false, true]) {
    if (hasPrivates(node, isStatic)) privatesOf(analysis, node, isStatic).shared = true;
  }
  const self = selfOf(analysis, routine);
  if (node.superClass) {
    Object.assign(self, { ready: 0, shared: true, reassigned: true });
    declareHidden(routine.blocks[0], "target").shared = true;
  }
}

/** In sloppy code `arguments[0]` and the first parameter are one variable. Here they are two. */
function refuseAliasing({ arguments: list, strict, blocks }: Routine): void {
  const params = blocks[0].bindings.filter(({ kind }) => kind === "param");
  if (!list || strict) return;
  const reassigned = params.some((param) => param.reassigned);
  for (const use of list.uses) {
    const parent = parentOf(use);
    const isMember = parent.type === "MemberExpression";
    if (isMember && memberName(parent) === "length") continue;
    if (isMember && memberName(parent) === "callee") refuse(use, messages.callee);
    const writes = isMember && isTarget(parent) && params.length > 0;
    if (reassigned || writes) refuse(use, messages.aliasedArguments);
  }
}

function noteDefinition(analysis: Analysis, node: AnyNode): void {
  if (node.type === "MemberExpression" && isTarget(node)) {
    const parent = parentOf(node);
    const assigned = parent.type === "AssignmentExpression" && parent.right.type;
    if (assigned !== "Literal") analysis.defined.add(memberName(node) ?? "");
  } else if (node.type === "Property" || node.type === "MethodDefinition") {
    const name = keyName(node.key, node.computed);
    if (name === undefined || parentOf(node).type === "ObjectPattern") return;
    if (node.kind === "get") analysis.getters.add(name);
    else if (node.kind === "set") analysis.setters.add(name);
    else analysis.defined.add(name);
  } else if ((node.type as string) === "Field") analysis.defined.add((node as Identifier).name);
}

/** Makes a variable of each `this`, and notes the names of the program's own methods. */
export function findReceivers(analysis: Analysis): void {
  for (const routine of analysis.routines) {
    prepareMethod(analysis, routine);
    refuseAliasing(routine);
  }
  for (const node of analysis.nodes) {
    noteDefinition(analysis, node);
    if (node.type !== "ThisExpression" && node.type !== "Super") continue;
    const self = selfOf(analysis, analysis.routineOf.get(ownerOfThis(node)) as Routine);
    self.uses.push(node);
    analysis.bindingOf.set(node, self);
    if (self.ready >= 0) analysis.early.add(node);
  }
}
