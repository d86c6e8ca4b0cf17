import type { Params } from "../../../debugger/puzzle.ts";
import { firstFrame } from "../../../puzzles/firstFrame.ts";
import { loadProgram } from "../../../puzzles/programs.ts";
import type { View } from "../../../runtime/moment.ts";
import type { Move } from "../../../runtime/move.ts";
import { Recording } from "../../../runtime/recording.ts";
import type { Value } from "../../../runtime/value.ts";

/** One call of a run, with the calls that it made. */
export interface Call {
  /** Every step that it took itself, in order. */
  views: View[];
  returned: Value;
  children: Call[];
}

/** The call that `at` leads to and all those under it, by taking every step. For build time only. */
export async function callTree(
  program: string,
  params: Params = {},
  at: Move[] = [],
): Promise<Call> {
  const { setup, view: first } = await firstFrame(program, params, [...at, { to: "call-start" }]);
  const recording = new Recording(await loadProgram(setup.run));
  const stack: Call[] = [];
  for (let view = first; !view.outcome && view.depth >= first.depth;) {
    const depth = view.depth - first.depth;
    if (view.counters.calls > (view.previous?.counters.calls ?? 0)) {
      const begun: Call = { views: [], returned: undefined, children: [] };
      stack[depth - 1]?.children.push(begun);
      stack[depth] = begun;
    }
    const call = stack[depth];
    call.views.push(view);
    call.returned = view.returning?.value;
    const step = { from: view.step, move: { by: "step" as const }, breakpoints: [] };
    view = recording.answer<"travel">({ topic: "travel", ...step }).view;
  }
  return stack[0];
}

/** The first step at which a call was about to run the tagged line. */
export function reached({ views }: Call, tag: string): View | undefined {
  return views.find(({ stack }) => stack[0].stop.tag === tag);
}

/** A variable, the call's own or an outer one, as the call found it. */
export function onEntry<T extends Value>({ views: [first] }: Call, name: string): T {
  return { ...first.outer, ...first.stack[0].variables }[name] as T;
}
