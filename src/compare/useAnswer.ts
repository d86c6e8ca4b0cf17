import { useEffect, useState } from "preact/hooks";
import type { Session } from "../debugger/session.ts";
import type { Answer, Question, Run, Topic } from "../runtime/protocol.ts";

/** The answer to a question about this run; while a new one is awaited, the answer before it. */
export function useAnswer<T extends Topic>(
  session: Session,
  question?: Question<T>,
): Answer<T> | undefined {
  const { run } = session.setup;
  const failed = session.mode === "failed";
  const [latest, setLatest] = useState<{ run: Run; answer?: Answer<T> }>();
  useEffect(() => {
    if (!question || failed) return;
    const control = new AbortController();
    session.ask(question, control.signal).then(
      (answer) => setLatest({ run, answer }),
      // The machine reports a fault itself, and the question is asked again after Resume.
      () => control.signal.aborted || setLatest(undefined),
    );
    return () => control.abort();
  }, [run, failed, JSON.stringify(question)]);
  return latest?.run === run ? latest.answer : undefined;
}

/** The most squares that were marked at once, in all of the run that has been reached. */
export function usePeak(session: Session): number | undefined {
  const question = {
    topic: "profile",
    from: 0,
    to: session.furthest.step,
    columns: 1,
    rough: true,
  } as const;
  const profile = useAnswer<"profile">(session, question);
  return profile && Math.max(0, ...profile.columns.map(({ high }) => high));
}
