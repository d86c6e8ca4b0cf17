import type { View } from "../../runtime/moment.ts";

/** Whether the innermost call is reporting a solution, or returning straight after. */
export function isSolved({ stack }: View): boolean {
  return ["solution", "done", "enough"].includes(stack[0]?.stop.tag ?? "");
}

/** Whether the search takes anything back between two views. */
export function backtracks(from: View, to: View): boolean {
  return to.counters.unmarks > from.counters.unmarks;
}
