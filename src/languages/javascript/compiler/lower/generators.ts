/**
 * A `yield` is a stop that shows its value, and then a site at which the frame is put aside. Whatever
 * resumes the frame leaves in `$g` how it did so and with what.
 */
import type { AnyNode, Node, YieldExpression } from "acorn";
import { messages } from "../messages.ts";
import { lineOf, refuse } from "../syntax.ts";
import type { Body } from "./body.ts";
import { invokeOnCursor } from "./invoke.ts";
import { leave, withJump } from "./jumps.ts";
import { mention } from "./operands.ts";

/** Gives the site at which the generator is resumed. `result` is code for what `next` returns. */
export function suspend(body: Body, node: Node, result: string): number {
  const site = body.site(lineOf(node));
  body.use("suspend");
  body.emit({ kind: "yield", site, live: body.live, result });
  return site;
}

function leaveIfClosed(body: Body, node: Node, value: string): void {
  body.when('$g.by==="return"', () => leave(body, node, value));
}

function delegating(body: Body, node: YieldExpression, argument: AnyNode): string {
  const source = body.expression(argument);
  const cursor = body.keep(`${body.use("steppedCursor")}(${source},${mention(body, argument)})`);
  body.emit('$g.by="next";$g.sent=undefined;');
  let result = "";
  body.labelled("loop", (exit) => {
    result = invokeOnCursor(body, node, "delegate", cursor, "$g");
    body.breakIf(`${body.use("isDone")}(${result})`, exit);
    withJump(body, { names: [], breakable: false, exit, cursor }, () =>
      suspend(body, node, result),
    );
  });
  body.emit(`${result}=${result}.value;`);
  leaveIfClosed(body, node, result);
  return result;
}

export function yieldExpression(body: Body, node: YieldExpression): string {
  const { argument, delegate } = node;
  if (body.atomic) refuse(node, messages.yieldInPattern);
  if (argument && delegate) return delegating(body, node, argument);

  const value = body.keep(argument ? body.expression(argument) : "undefined");
  body.stop(node, "return", node.start, value);
  body.unit.stops[body.unit.stops.length - 1].yields = true;
  const { guarded, cursors } = body.unit.sites[suspend(body, node, `{value:${value},done:false}`)];
  body.emit(`${value}=${body.use("sent")}($g);`);
  // Anywhere else, closing the generator runs nothing and so does not resume it.
  if (guarded || cursors) leaveIfClosed(body, node, value);
  return value;
}
