/** In a program that has generators, spread and destructuring step into the iterator that they use. */
import type { AnyNode, ArrayPattern, SpreadElement } from "acorn";
import type { Body } from "./body.ts";
import { invokeOnCursor } from "./invoke.ts";
import { closeCursor } from "./jumps.ts";
import { mention } from "./operands.ts";

/** Emits `loop`, and closes its cursor however it is left. */
export function closing(body: Body, node: AnyNode, cursor: string, loop: () => void): void {
  const handler = `${cursor}?.abandon();throw $x;`;
  body.emit({ kind: "try", body: body.nested(loop), handler, rethrows: true });
  closeCursor(body, node, cursor);
}

/** Emits the call of `next`, and gives the test that the cursor has moved on to a value. */
export function pull(body: Body, node: AnyNode, cursor: string): string {
  return `${body.use("pulled")}(${cursor},${invokeOnCursor(body, node, "pull", cursor)})`;
}

function cursorFor(body: Body, value: string, source: AnyNode): string {
  return body.keep(`${body.use("steppedCursor")}(${value},${mention(body, source)})`);
}

export function spread(body: Body, node: SpreadElement): string {
  const value = body.keep(body.expression(node.argument));
  body.when(`${body.use("needsCursor")}(${value})`, () => {
    const cursor = cursorFor(body, value, node.argument);
    body.emit(`${value}=${invokeOnCursor(body, node, "drain", cursor)};`);
  });
  return `...${value}`;
}

/** Assigns `source` to `pattern`, and gives its value. `target` gives the code for a part of it. */
export function destructure(
  body: Body,
  pattern: ArrayPattern,
  source: AnyNode,
  target: (part: AnyNode) => string,
): string {
  const value = body.keep(body.expression(source));
  const each = (cursor: string): void => {
    for (const element of pattern.elements) {
      if (element?.type === "RestElement") {
        const rest = invokeOnCursor(body, pattern, "drain", cursor);
        body.emit(`(${target(element.argument)}=${rest});`);
        continue;
      }
      const item = `${pull(body, pattern, cursor)}?${cursor}.value:undefined`;
      body.emit(`[${element ? target(element) : ""}]=[${item}];`);
    }
  };
  body.when(
    `${body.use("needsCursor")}(${value})`,
    () => {
      const cursor = cursorFor(body, value, source);
      closing(body, pattern, cursor, () => each(cursor));
    },
    () => body.emit(`(${target(pattern)}=${value});`),
  );
  return value;
}
