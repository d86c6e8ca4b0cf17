import type { Square } from "../../debugger/puzzle.ts";
import type { Condition } from "../../runtime/execution.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import { contains, type Size } from "./board/geometry.ts";

/** The square of a call that names it `x` and `y`, once it has both. */
export function squareOf({ variables: { x, y } }: Frame): Square | undefined {
  return typeof x === "number" && typeof y === "number" ? { x, y } : undefined;
}

export function touches(size: Size, square: Square): Condition[] | undefined {
  if (!contains(size, square)) return undefined;
  return [
    { variable: "x", is: "=", value: square.x },
    { variable: "y", is: "=", value: square.y },
  ];
}

/** The square of the innermost call, in a view from just after it marked. */
export function markedSquare({ stack }: View): Square {
  return squareOf(stack[0]) as Square;
}
