import type { AnyNode, SwitchStatement, VariableDeclaration } from "acorn";
import { isStored } from "../analyse/model.ts";
import { isFunction } from "../syntax.ts";
import { target } from "./assignments.ts";
import type { Body } from "./body.ts";
import { tryStatement } from "./exceptions.ts";
import { expression } from "./expressions.ts";
import { jump, returnStatement, withJump } from "./jumps.ts";
import { eachLoop, forLoop, whileLoop } from "./loops.ts";
import { inBlock } from "./variables.ts";

export function declaration(body: Body, node: VariableDeclaration): void {
  for (const { id, init } of node.declarations) {
    const binding = body.unit.bindingOf.get(id);
    if ((binding && !isStored(binding)) || (!init && node.kind === "var")) continue;
    const value = init ? expression(body, init) : "undefined";
    body.emit(`(${target(body, id, "declare")}=${value});`);
  }
}

function switchStatement(body: Body, node: SwitchStatement, names: string[]): void {
  const { cases } = node;
  body.stop(node, "statement");
  const value = body.keep(expression(body, node.discriminant));
  inBlock(body, node, () => {
    const fallback = cases.findIndex(({ test }) => !test);
    const first = body.keep(String(fallback < 0 ? cases.length : fallback));
    body.labelled("block", (found) => {
      for (const [index, { test }] of cases.entries()) {
        if (!test) continue;
        body.emit(`if(${value}===(${expression(body, test)})){${first}=${index};break ${found};}`);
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

/** Statements that have one stop, before they run. */
function simple(body: Body, node: AnyNode): void {
  body.stop(node, "statement");
  switch (node.type) {
    case "VariableDeclaration":
      return declaration(body, node);
    case "IfStatement":
      return body.when(
        expression(body, node.test),
        () => statement(body, node.consequent),
        () => node.alternate && statement(body, node.alternate),
      );
    case "BreakStatement":
    case "ContinueStatement":
      return jump(body, node);
    case "ThrowStatement":
      return body.emit(`throw (${expression(body, node.argument)});`);
    case "ExpressionStatement":
      return body.emit(`(${expression(body, node.expression)});`);
    case "DebuggerStatement":
      return;
    default:
      return body.emit(`(${expression(body, node)});`);
  }
}

function compound(body: Body, node: AnyNode, names: string[]): void {
  switch (node.type) {
    case "LabeledStatement": {
      const all = [...names, node.label.name];
      return body.labelled("block", (exit) =>
        withJump(body, { names: all, breakable: false, exit }, () =>
          compound(body, node.body, all),
        ),
      );
    }
    case "BlockStatement":
      return inBlock(body, node, () => statements(body, node.body));
    case "WhileStatement":
    case "DoWhileStatement":
      return whileLoop(body, node, names);
    case "ForStatement":
      return forLoop(body, node, names);
    case "ForOfStatement":
    case "ForInStatement":
      return eachLoop(body, node, names);
    case "SwitchStatement":
      return switchStatement(body, node, names);
    case "TryStatement":
      return tryStatement(body, node);
    case "ReturnStatement":
      return returnStatement(body, node, node.argument);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return node.declaration ? compound(body, node.declaration, []) : undefined;
    default: {
      const isDirective = node.type === "ExpressionStatement" && node.directive;
      if (!isDirective && !isFunction(node) && node.type !== "EmptyStatement") simple(body, node);
    }
  }
}

export function statement(body: Body, node: AnyNode): void {
  const { live } = body;
  compound(body, node, []);
  body.live = live;
}
