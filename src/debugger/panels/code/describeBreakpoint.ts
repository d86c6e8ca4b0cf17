import type { Interruption } from "../../../runtime/move.ts";
import { count } from "../../../text/numbers.ts";
import { squareText } from "../squares.ts";

/** Such as "breakpoint on line 5 when move = 3". */
export function describeBreakpoint(point: Interruption): string {
  if (point.kind === "statement") return "the program's own breakpoint on this line";
  if (point.kind === "watch") return `watch on square ${squareText(point.square)}`;
  const { line, nth, when } = point;
  const hit = nth ? `, hit ${count(nth)}` : "";
  const test = when ? ` when ${when.variable} ${when.is} ${when.value}` : "";
  return `breakpoint on line ${line}${hit}${test}`;
}
