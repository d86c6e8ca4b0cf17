import type {
  AnyNode,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  WhileStatement,
} from "acorn";
import { hasObject } from "../analyse/model.ts";
import { memberName } from "../syntax.ts";
import { declaration, target } from "./assignments.ts";
import type { Body } from "./body.ts";
import { closing, pull } from "./iterating.ts";
import { withJump } from "./jumps.ts";
import { mention, quote } from "./operands.ts";
import { pauses } from "./pauses.ts";
import { inBlock, newScope } from "./variables.ts";

function pass(body: Body, node: AnyNode, names: string[], exit: string, cursor?: string): void {
  body.labelled("block", (next) =>
    withJump(body, { names, breakable: true, exit, next, cursor }, () => body.statement(node)),
  );
}

function leaveUnless(body: Body, test: AnyNode | null | undefined, exit: string): void {
  if (test) body.breakIf(`!(${body.expression(test)})`, exit);
}

/** A loop has a stop before its first test only if its opening makes a call to step into. */
function open(body: Body, loop: AnyNode, opening: AnyNode): void {
  if (pauses(body, opening)) body.stop(loop, "statement");
  else body.begin(loop);
}

export function whileLoop(
  body: Body,
  node: WhileStatement | DoWhileStatement,
  names: string[],
): void {
  const testsFirst = node.type === "WhileStatement";
  body.labelled("loop", (exit) => {
    if (!testsFirst) pass(body, node.body, names, exit);
    body.stop(testsFirst ? node : node.test, "test");
    leaveUnless(body, node.test, exit);
    if (testsFirst) pass(body, node.body, names, exit);
  });
}

/** Each pass has its own copy of the loop's variables, which matters once a closure holds them. */
function renewScope(body: Body, node: ForStatement): void {
  const block = body.unit.blockOf.get(node);
  if (!block || !hasObject(block)) return;
  const old = body.keep(`$s${block.id}`);
  body.emit(`${newScope(body, block)};`);
  for (const { id, shared } of block.bindings) {
    if (shared) body.emit(`$s${block.id}.${id}=${old}.${id};`);
  }
}

export function forLoop(body: Body, node: ForStatement, names: string[]): void {
  const { init, test, update } = node;
  inBlock(body, node, () => {
    if (init) {
      open(body, node, init);
      if (init.type === "VariableDeclaration") declaration(body, init);
      else body.emit(`(${body.expression(init)});`);
      renewScope(body, node);
    }
    body.labelled("loop", (exit) => {
      body.stop(node, "test", node.body.start);
      leaveUnless(body, test, exit);
      pass(body, node.body, names, exit);
      renewScope(body, node);
      if (!update) return;
      body.begin(update);
      body.emit(`(${body.expression(update)});`);
    });
  });
}

/** How a loop gets its values. `ended` moves on to the next, and holds if there is none. */
interface Walk {
  ended: string;
  value: string;
  cursor?: string;
}

function walkKeys(body: Body, right: AnyNode): Walk {
  const object = body.keep(body.expression(right));
  const keys = body.keep(`${body.use("keysIn")}(${object})`);
  return { ended: `!${body.use("keysLeft")}(${keys},${object})`, value: `${keys}.pop()` };
}

function walkValues(body: Body, right: AnyNode): Walk {
  const text = mention(body, right);
  const begin = body.use(body.unit.hasGenerators ? "steppedCursor" : "cursor");
  const callee = right.type === "CallExpression" && right.arguments.length === 0 && right.callee;
  if (callee && callee.type === "MemberExpression" && callee.object.type !== "Super") {
    const method = memberName(callee) ?? "";
    if (["keys", "values", "entries"].includes(method) && !body.unit.defined.has(method)) {
      const source = body.expression(callee.object);
      const cursor = body.keep(`${begin}(${source},${text},${quote(method)})`);
      return { ended: `!${cursor}.step()`, value: `${cursor}.value`, cursor };
    }
  }
  const list = body.keep(body.expression(right));
  const indexed = `${body.use("isPlainArray")}(${list})`;
  const cursor = body.keep(`${indexed}?undefined:${begin}(${list},${text})`);
  const index = body.keep("0");
  return {
    cursor,
    ended: `${cursor}===undefined?${index}>=${list}.length:!${cursor}.step()`,
    value: `${cursor}===undefined?${list}[${index}++]:${cursor}.value`,
  };
}

function moveOn(body: Body, node: AnyNode, { cursor, ended }: Walk, exit: string): void {
  const atOnce = (): void => body.breakIf(ended, exit);
  if (!cursor || !body.unit.hasGenerators || body.atomic) atOnce();
  else {
    const stepping = (): void => body.breakIf(`!${pull(body, node, cursor)}`, exit);
    body.when(`${cursor} instanceof ${body.use("SteppedCursor")}`, stepping, atOnce);
  }
}

export function eachLoop(body: Body, node: ForOfStatement | ForInStatement, names: string[]): void {
  const { left, right } = node;
  const declares = left.type === "VariableDeclaration";
  const block = body.unit.blockOf.get(node);
  open(body, node, right);
  // What is walked may mention the loop's own variable, which is not initialised yet.
  if (block && hasObject(block)) body.emit(`${newScope(body, block)};`);
  const walk = node.type === "ForOfStatement" ? walkValues(body, right) : walkKeys(body, right);
  const { cursor } = walk;
  const loop = (): void =>
    body.labelled("loop", (exit) => {
      body.stop(node, "test");
      moveOn(body, node, walk, exit);
      inBlock(body, node, () => {
        const variable = body.atomically(() =>
          declares ? target(body, left.declarations[0].id, "declare") : target(body, left),
        );
        body.emit(`(${variable}=${walk.value});`);
        pass(body, node.body, names, exit, cursor);
      });
    });
  if (cursor) closing(body, node, cursor, loop);
  else loop();
}
