import type { AnyNode, Node } from "acorn";
import { hasObject, type Routine } from "../analyse/model.ts";
import { searchOf } from "../analyse/region.ts";
import type { FunctionNode } from "../syntax.ts";
import { target } from "./assignments.ts";
import { Body, type Unit } from "./body.ts";
import { closureScope } from "./calls.ts";
import { expression } from "./expressions.ts";
import { emitReturn, returnStatement } from "./jumps.ts";
import { statement } from "./statements.ts";
import type { Step } from "./steps.ts";
import { hoistFunctions, newScope, place } from "./variables.ts";

export interface Lowered {
  routine: Routine;
  params: string[];
  slots: string[];
  /** What runs once, on entry. It cannot pause. */
  prologue: Step[];
  steps: Step[];
}

export function functionValue(body: Body, node: FunctionNode): string {
  const routine = body.unit.routineOf.get(node) as Routine;
  const block = body.unit.nameBlockOf.get(node);
  if (!block || !hasObject(block)) return `$m${routine.id}(${closureScope(body, routine)})`;
  const name = place(body, block.bindings[0]);
  return `(${newScope(body, block)},${name}=$m${routine.id}($s${block.id}))`;
}

function bindParameters(body: Body, node: FunctionNode): string[] {
  return node.params.map((param, index) => {
    const given = `$a${index}`;
    if (param.type === "AssignmentPattern") {
      const value = `${given}===undefined?${expression(body, param.right)}:${given}`;
      body.emit(`(${target(body, param.left, "declare")}=${value});`);
      return given;
    }
    const isRest = param.type === "RestElement";
    body.emit(`(${target(body, isRest ? param.argument : param, "declare")}=${given});`);
    return isRest ? `...${given}` : given;
  });
}

function enter(body: Body): string[] {
  const { routine, block, unit } = body;
  const { node } = routine;
  body.begin(node);
  if (hasObject(block)) body.emit(`${newScope(body, block)};`);
  if (routine === (unit.region ? searchOf(unit) : unit.routines[0])) {
    body.emit(`${body.use("outermost")}(${body.scope()});`);
  }
  const params = node.type === "Program" ? ["$input"] : bindParameters(body, node);
  hoistFunctions(body, block);
  return params;
}

/** The program's result is the value of its last statement, if that is an expression. */
function topLevel(body: Body, statements: AnyNode[]): void {
  const last = statements.at(-1);
  const gives = last?.type === "ExpressionStatement" && !last.directive;
  for (const node of gives ? statements.slice(0, -1) : statements) statement(body, node);
  if (gives) body.stop(last, "statement");
  emitReturn(body, gives ? body.keep(expression(body, last.expression)) : "undefined");
}

function closingBrace({ end, loc }: Node): Node {
  return { type: "", start: end, end, loc: loc && { start: loc.end, end: loc.end } };
}

export function lowerRoutine(unit: Unit, routine: Routine): Lowered {
  const body = new Body(unit, routine);
  const { node } = routine;
  let params: string[] = [];
  const prologue = body.nested(() => {
    params = body.atomically(() => enter(body));
  });
  if (node.type === "Program") topLevel(body, node.body);
  else if (node.body.type !== "BlockStatement") returnStatement(body, node.body, node.body);
  else {
    for (const child of node.body.body) statement(body, child);
    const returns = node.body.body.at(-1)?.type === "ReturnStatement";
    if (!returns) returnStatement(body, closingBrace(node));
  }
  return { routine, params, slots: body.slots, prologue, steps: body.steps };
}
