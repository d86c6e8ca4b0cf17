import type { AnyNode, SwitchStatement } from "acorn";
import type { Field } from "../analyse/classes.ts";
import { isFunction } from "../syntax.ts";
import { declaration, target } from "./assignments.ts";
import type { Body } from "./body.ts";
import { field } from "./classes.ts";
import { tryStatement } from "./exceptions.ts";
import { jump, returnStatement, withJump } from "./jumps.ts";
import { eachLoop, forLoop, whileLoop } from "./loops.ts";
import { pauses } from "./pauses.ts";
import { inBlock } from "./variables.ts";

function switchStatement(body: Body, node: SwitchStatement, names: string[]): void {
  const { cases } = node;
  body.stop(node, "statement");
  const value = body.keep(body.expression(node.discriminant));
  inBlock(body, node, () => {
    const fallback = cases.findIndex(({ test }) => !test);
    const first = body.keep(String(fallback < 0 ? cases.length : fallback));
    body.labelled("block", (found) => {
      for (const [index, { test }] of cases.entries()) {
        if (!test) continue;
        body.when(`${value}===(${body.expression(test)})`, () => {
          body.emit(`${first}=${index};`);
          body.breakTo(found);
        });
      }
    });
    body.labelled("block", (exit) =>
      withJump(body, { names, breakable: true, exit }, () => {
        for (const [index, { consequent }] of cases.entries()) {
          body.when(`${first}<=${index}`, () => statements(body, consequent));
        }
      }),
    );
  });
}

function statements(body: Body, nodes: AnyNode[]): void {
  for (const node of nodes) statement(body, node);
}

/** Like a return, it stops once its value is known, and before that only if there is more to see. */
function isBareYield(body: Body, node: AnyNode): boolean {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "YieldExpression")
    return false;
  const { argument, delegate } = node.expression;
  return !delegate && !(argument && pauses(body, argument));
}

/** Statements that have one stop, before they run. */
function simple(body: Body, node: AnyNode): void {
  if (isBareYield(body, node)) body.begin(node);
  else body.stop(node, "statement");
  switch (node.type) {
    case "VariableDeclaration":
      declaration(body, node);
      break;
    case "IfStatement":
      body.when(
        body.expression(node.test),
        () => statement(body, node.consequent),
        () => node.alternate && statement(body, node.alternate),
      );
      break;
    case "BreakStatement":
    case "ContinueStatement":
      jump(body, node);
      break;
    case "ThrowStatement":
      body.emit(`throw (${body.expression(node.argument)});`);
      break;
    case "ExpressionStatement":
      body.emit(`(${body.expression(node.expression)});`);
      break;
    case "ClassDeclaration": {
      const value = body.expression(node);
      body.emit(`${node.id ? `${target(body, node.id, "declare")}=` : ""}${value};`);
      break;
    }
    case "DebuggerStatement":
      if (body.routine.mode === "stepped")
        body.unit.stops[body.unit.stops.length - 1].breaks = true;
      break;
    default:
      body.emit(`(${body.expression(node)});`);
      break;
  }
}

function compound(body: Body, node: AnyNode, names: string[]): void {
  switch (node.type) {
    case "LabeledStatement": {
      const all = [...names, node.label.name];
      body.labelled("block", (exit) =>
        withJump(body, { names: all, breakable: false, exit }, () =>
          compound(body, node.body, all),
        ),
      );
      break;
    }
    case "BlockStatement":
      inBlock(body, node, () => statements(body, node.body));
      break;
    case "WhileStatement":
    case "DoWhileStatement":
      whileLoop(body, node, names);
      break;
    case "ForStatement":
      forLoop(body, node, names);
      break;
    case "ForOfStatement":
    case "ForInStatement":
      eachLoop(body, node, names);
      break;
    case "SwitchStatement":
      switchStatement(body, node, names);
      break;
    case "TryStatement":
      tryStatement(body, node);
      break;
    case "ReturnStatement":
      returnStatement(body, node, node.argument);
      break;
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      if (node.declaration) compound(body, node.declaration, []);
      break;
    default: {
      const isDirective = node.type === "ExpressionStatement" && node.directive;
      if (!isDirective && !isFunction(node) && node.type !== "EmptyStatement") simple(body, node);
    }
  }
}

export function statement(body: Body, node: AnyNode): void {
  const { live } = body;
  if ((node.type as string) === "Field") field(body, node as unknown as Field);
  else compound(body, node, []);
  body.live = live;
}
