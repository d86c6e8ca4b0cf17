import { useEffect, useMemo, useState } from "preact/hooks";
import type { Session } from "../../session.ts";

/** The values of solutions `first` to `last`, by number. They arrive one at a time. */
export function useSolutionTexts(
  session: Session,
  first: number,
  last: number,
): Map<number, string | undefined> {
  const { run, solutionText } = session.setup;
  const texts = useMemo(() => new Map<number, string | undefined>(), [run, solutionText]);
  const [, setKnown] = useState(0);
  const resting = session.mode !== "running" && session.mode !== "failed";
  useEffect(() => {
    if (!solutionText || !resting) return;
    const wanted = new AbortController();
    async function fill(): Promise<void> {
      for (let nth = first; nth <= last; nth++) {
        if (texts.has(nth)) continue;
        const question = { topic: "peek", from: 0, move: { to: "solution", nth } } as const;
        const view = await session.ask<"peek">(question, wanted.signal);
        texts.set(nth, solutionText?.(view));
        setKnown((known) => known + 1);
      }
    }
    // A fault has its own alert, and the list keeps its numbers.
    fill().catch(() => undefined);
    return () => wanted.abort();
  }, [texts, first, last, resting]);
  return texts;
}
