import type { AnyNode, Node } from "acorn";
import { asMethod, classOf } from "../analyse/classes.ts";
import { declareHidden, hasObject, type Routine } from "../analyse/model.ts";
import { searchOf } from "../analyse/region.ts";
import { type FunctionNode, isGenerator } from "../syntax.ts";
import { target } from "./assignments.ts";
import { Body, type Unit } from "./body.ts";
import { enterImplicit, superCall } from "./classes.ts";
import { expression } from "./expressions.ts";
import { suspend } from "./generators.ts";
import type { Instruction } from "./instructions.ts";
import { emitReturn, returnStatement } from "./jumps.ts";
import { statement } from "./statements.ts";
import { hoistFunctions, newScope, place } from "./variables.ts";

export interface Lowered {
  routine: Routine;
  params: string[];
  slots: string[];
  /** What runs once, on entry. It cannot pause. */
  prologue: Instruction[];
  instructions: Instruction[];
}

function bindParameters(body: Body, node: FunctionNode): string[] {
  const list = body.routine.arguments;
  if (list) body.emit(`${place(body, list)}=${body.use("argumentsOf")}(...$args);`);
  const names = node.params.map((param, index) => {
    const isRest = param.type === "RestElement";
    const listed = isRest ? `$args.slice(${index})` : `$args[${index}]`;
    const given = list ? listed : `$a${index}`;
    if (param.type === "AssignmentPattern") {
      const value = `${given}===undefined?${body.expression(param.right)}:${given}`;
      body.emit(`(${target(body, param.left, "declare")}=${value});`);
    } else body.emit(`(${target(body, isRest ? param.argument : param, "declare")}=${given});`);
    return isRest ? `...${given}` : given;
  });
  const method = asMethod(node);
  if (method?.implicit) return [method.kind === "fields" ? "$this" : "...$args"];
  return list ? ["...$args"] : names;
}

function bindThis(body: Body, self: string): void {
  const { node, strict } = body.routine;
  const method = asMethod(node);
  if (method?.kind === "constructor" || method?.kind === "fields")
    enterImplicit(body, method, self);
  else if (method?.key.type === "PrivateIdentifier" && method.kind !== "method") {
    body.emit(`${self}=$this.$owner;`);
  } else if (strict) body.emit(`${self}=$this;`);
  else {
    const global = declareHidden(body.unit.routines[0].blocks[0], "global");
    body.emit(`${self}=$this??${place(body, global)};`);
  }
}

/** Fills those of `module`, `exports`, the outermost `this` and the global object that are used. */
function bindModule(body: Body): void {
  const exports = body.unit.tree.sourceType === "script" ? body.keep("{}") : "undefined";
  const values: Record<string, string> = {
    $module0: `{exports:${exports}??{}}`,
    $exports0: `${exports}??{}`,
    $self0: exports,
    $global0: "{}",
  };
  for (const binding of body.block.bindings) {
    if (binding.id in values) body.emit(`${place(body, binding)}=${values[binding.id]};`);
  }
}

function enter(body: Body): string[] {
  const { routine, block, unit } = body;
  const { node } = routine;
  body.begin(node);
  if (hasObject(block)) body.emit(`${newScope(body, block)};`);
  if (routine === (unit.region ? searchOf(unit) : unit.routines[0])) {
    body.emit(`${body.use("outermost")}(${body.scope()});`);
  }
  if (node.type === "Program") bindModule(body);
  else if (routine.self) bindThis(body, place(body, routine.self));
  const params = node.type === "Program" ? ["$input"] : bindParameters(body, node);
  hoistFunctions(body, block);
  return params;
}

/** The program's result is the value of its last statement, if that is an expression. */
function topLevel(body: Body, statements: AnyNode[]): void {
  const last = statements.at(-1);
  const gives = last?.type === "ExpressionStatement" && !last.directive;
  for (const node of gives ? statements.slice(0, -1) : statements) body.statement(node);
  if (gives) body.stop(last, "statement");
  emitReturn(body, gives ? body.keep(body.expression(last.expression)) : "undefined");
}

function closingBrace({ end, loc }: Node): Node {
  return { type: "", start: end, end, loc: loc && { start: loc.end, end: loc.end } };
}

function functionBody(body: Body, node: FunctionNode): void {
  if (node.body.type !== "BlockStatement") {
    returnStatement(body, node.body, node.body);
    return;
  }
  const method = asMethod(node);
  if (method?.implicit && method.kind === "constructor" && classOf(method).superClass) {
    superCall(body, node, ["...$args"], method);
  }
  for (const child of node.body.body) body.statement(child);
  if (node.body.body.at(-1)?.type !== "ReturnStatement") returnStatement(body, closingBrace(node));
}

export function lowerRoutine(unit: Unit, routine: Routine): Lowered {
  const body = new Body(unit, routine, { expression, statement });
  const { node } = routine;
  let params: string[] = [];
  const prologue = body.nested(() => {
    params = body.atomically(() => enter(body));
  });
  if (isGenerator(node)) {
    const start = suspend(body, node, "undefined");
    functionBody(body, node as FunctionNode);
    const generator = `${body.use("generator")}([${body.slots}],${routine.id})`;
    prologue.push(`$p=${start};`, { kind: "return", value: generator });
  } else if (node.type === "Program") topLevel(body, node.body);
  else functionBody(body, node);
  return { routine, params, slots: body.slots, prologue, instructions: body.instructions };
}
