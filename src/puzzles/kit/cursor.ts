import type { Choice } from "../../debugger/puzzle.ts";
import type { Frame } from "../../runtime/moment.ts";

/**
 * A call's choices, as far as its loop has got. `at` is the index that the loop has reached, and
 * `passed` says whether an earlier choice was explored or rejected. Before the loop there are none.
 */
export function cursorOf(
  frame: Frame,
  labels: string[],
  at: number | undefined,
  passed: (index: number) => boolean,
): Choice[] {
  const reached = frame.stop.tag === "end" ? labels.length : at;
  if (reached === undefined) return [];
  return labels.map((label, index) => {
    if (index >= reached) return { label, state: index === reached ? "trying" : "waiting" };
    return { label, state: passed(index) ? "explored" : "rejected" };
  });
}

/** A frame's variables under the types that its listing gives them. */
export function localsOf<T>(frame: Frame): T {
  return frame.variables as T;
}
