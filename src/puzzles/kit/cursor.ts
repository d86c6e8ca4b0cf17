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
  return withStates(
    labels.map((label) => ({ label })),
    reached,
    (_, index) => passed(index),
  );
}

/** Gives each choice its state, for a cursor that stands at index `at`. */
export function withStates<T>(
  choices: T[],
  at: number,
  explored: (choice: T, index: number) => boolean = () => true,
): (T & Pick<Choice, "state">)[] {
  return choices.map((choice, index) => {
    if (index >= at) return { ...choice, state: index === at ? "trying" : "waiting" };
    return { ...choice, state: explored(choice, index) ? "explored" : "rejected" };
  });
}
