import type { AnyNode, BreakStatement, ContinueStatement, Node } from "acorn";
import { asMethod } from "../analyse/classes.ts";
import { isGenerator } from "../syntax.ts";
import type { Body } from "./body.ts";
import type { Finally, Jump } from "./instructions.ts";
import { invokeOnCursor } from "./invoke.ts";
import { pauses } from "./pauses.ts";
import { place } from "./variables.ts";

export function withJump(body: Body, jump: Jump, build: () => void): void {
  body.jumps.push(jump);
  build();
  body.jumps.pop();
}

export function closeCursor(body: Body, node: Node, cursor: string): void {
  if (!body.unit.hasGenerators || body.atomic) body.emit(`${cursor}?.close();`);
  else {
    body.when(`${cursor}?.done===false`, () => {
      body.emit(`${body.use("checked")}(${invokeOnCursor(body, node, "close", cursor)});`);
    });
  }
}

/** Closes the loops that a jump leaves on its way out to `target`, or out of the function. */
function closeLoops(body: Body, node: Node, target: Jump | undefined): void {
  for (const left of body.jumps.slice(target ? body.jumps.indexOf(target) + 1 : 0).reverse()) {
    if ("cursor" in left && left.cursor) closeCursor(body, node, left.cursor);
  }
}

function detour(body: Body, via: Finally, resume: () => void): void {
  body.emit(`${via.choice}=${via.resumptions.push(resume)};`);
  body.breakTo(via.exit);
}

export function jump(body: Body, node: BreakStatement | ContinueStatement): void {
  const leaves = node.type === "BreakStatement";
  const found = body.jumps.findLast((candidate) => {
    if ("choice" in candidate) return true;
    if (node.label) return candidate.names.includes(node.label.name);
    return leaves ? candidate.breakable : candidate.next;
  }) as Jump;
  closeLoops(body, node, found);
  if ("choice" in found) detour(body, found, () => jump(body, node));
  else body.breakTo(leaves ? found.exit : (found.next as string));
}

export function emitReturn(body: Body, value: string): void {
  body.emit(body.routine.mode === "plain" ? `return ${value};` : { kind: "return", value });
}

export function leave(body: Body, node: Node, value: string): void {
  const via = body.jumps.findLast((candidate) => "choice" in candidate);
  closeLoops(body, node, via);
  if (via) {
    body.emit(`${via.value}=${value};`);
    detour(body, via, () => leave(body, node, via.value));
    return;
  }
  const { self, node: owner } = body.routine;
  if (self && asMethod(owner)?.kind === "constructor") {
    body.emit(`${value}=${body.use("constructed")}(${value},${place(body, self)});`);
  }
  body.stop(node, "return", node.start, value);
  emitReturn(body, isGenerator(owner) ? `${body.use("finished")}($g,${value})` : value);
}

/** A return stops once its value is known. It stops before that too, if there is more to see. */
export function returnStatement(body: Body, node: Node, argument?: AnyNode | null): void {
  const deferred = body.jumps.some((candidate) => "choice" in candidate);
  if (deferred || (argument && pauses(body, argument))) body.stop(node, "statement");
  else if (argument) body.begin(node);
  leave(body, node, body.keep(argument ? body.expression(argument) : "undefined"));
}
