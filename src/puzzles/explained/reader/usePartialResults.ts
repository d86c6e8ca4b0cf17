import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../../debugger/session.ts";
import { wholeLine } from "../../../languages/lines.ts";
import type { View } from "../../../runtime/moment.ts";
import type { Subject } from "../subject.ts";
import { PartialResults, type Results } from "./partialResults.ts";

const SETTLE_MS = 60;
/** Each call on the stack costs a question or two after a jump. */
const DEEPEST = 60;

/** Whether a call waits on a line that calls the reader's functions more than once. */
function mayHaveResults({ lines, listing }: Subject, { stack }: View): boolean {
  return stack.slice(1).some(({ stop }) => {
    const called = wholeLine(lines, stop.line).match(/[\p{ID_Continue}$]+(?=\()/gu) ?? [];
    return called.filter((name) => listing.functions.includes(name)).length > 1;
  });
}

export function resultsIn(view: View, results?: Results): View & { results?: Results } {
  return results?.some((given) => given?.length) ? { ...view, results } : view;
}

/** The session's view, with the results that its waiting lines have, as soon as they are known. */
export function usePartialResults(subject: Subject, { view, ask, mode }: Session): View {
  const [partial] = useState(() => new PartialResults());
  const [, redraw] = useState<Results>();
  const results = mode === "loading" ? undefined : partial.known(view);

  useEffect(() => {
    if (results || !view.previous || view.depth > DEEPEST || !mayHaveResults(subject, view)) return;
    const abort = new AbortController();
    const startOf = (from: number): Promise<View> =>
      ask<"peek">({ topic: "peek", from, move: { to: "call-start" } }, abort.signal);
    // A fault is the debugger's to show, and an abort means that the reader has moved on.
    const timer = setTimeout(
      () => partial.find(view.step, startOf).then(redraw, () => {}),
      SETTLE_MS,
    );
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [view]);

  return useMemo(() => resultsIn(view, results), [view, results]);
}
