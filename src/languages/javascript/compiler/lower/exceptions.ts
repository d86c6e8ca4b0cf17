/**
 * A pause leaves a function by an ordinary jump, which a native `finally` would intercept. So the
 * output has none: each way out of the `try` notes what it was about to do, falls into the code of
 * the `finally`, and is taken up again after it. What it noted is in temporaries, which a saved
 * frame keeps.
 */
import type { BlockStatement, TryStatement } from "acorn";
import { target } from "./assignments.ts";
import type { Body } from "./body.ts";
import type { Finally } from "./instructions.ts";
import { withJump } from "./jumps.ts";
import { inBlock } from "./variables.ts";

/** Gives the temporaries that hold the error and its line. The line is 0 if nothing was thrown. */
function guard(body: Body, build: () => void): { error: string; line: string } {
  const error = body.temporary();
  const line = body.keep("0");
  const { guarded } = body;
  body.guarded = true;
  const instructions = body.nested(build);
  body.guarded = guarded;
  const site = body.routine.mode === "plain" ? 1 : "$p";
  const handler = `${error}=$x;${line}=${body.use("caught")}($x,${site});`;
  body.emit({ kind: "try", body: instructions, handler });
  return { error, line };
}

function tryCatch(body: Body, { block, handler }: TryStatement): void {
  if (!handler) {
    body.statement(block);
    return;
  }
  const { error, line } = guard(body, () => body.statement(block));
  body.when(`${line}!==0`, () =>
    inBlock(body, handler, () => {
      if (handler.param) body.emit(`(${target(body, handler.param, "declare")}=${error});`);
      body.statement(handler.body);
    }),
  );
}

function tryFinally(body: Body, node: TryStatement, finalizer?: BlockStatement | null): void {
  const choice = body.keep("0");
  const value = body.temporary();
  const resumptions: Finally["resumptions"] = [];
  const { error, line } = guard(body, () =>
    body.labelled("block", (exit) =>
      withJump(body, { exit, choice, value, resumptions }, () => tryCatch(body, node)),
    ),
  );
  if (finalizer) body.statement(finalizer);
  body.emit(`if(${line}!==0)${body.use("rethrow")}(${error},${line});`);
  for (const [index, resume] of resumptions.entries())
    body.when(`${choice}===${index + 1}`, resume);
}

export function tryStatement(body: Body, node: TryStatement): void {
  // A jump must be out of the `try` before it closes a loop, since a generator may then throw.
  const inLoop =
    body.unit.hasGenerators && body.jumps.some((jump) => "cursor" in jump && jump.cursor);
  if (node.finalizer || inLoop) tryFinally(body, node, node.finalizer);
  else tryCatch(body, node);
}
