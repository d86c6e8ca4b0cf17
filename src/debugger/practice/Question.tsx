import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../runtime/moment.ts";
import { travel } from "../controls/actions.ts";
import { Words } from "../panels/Words.tsx";
import type { Predict } from "../parts.ts";
import type { Session } from "../session.ts";
import { type Guesses, prompt, REVEALS } from "./asking.ts";
import { judgeLine, judgeSquare, returnOptions, type Verdict } from "./judge.ts";

interface Props {
  session: Session;
  kind: Predict;
  onAsk(guesses: Guesses | undefined): void;
  onVerdict(right: boolean): void;
}

/** One question at one step. Its key must change with either. */
export function Question({ session, kind, onAsk, onVerdict }: Props): JSX.Element {
  const { setup, view, send } = session;
  const [next, setNext] = useState<View>();
  // A guess may come before the solver's answer does.
  const [guess, setGuess] = useState<{ judge(next: View): Verdict }>();
  const verdict = next && guess?.judge(next);

  useEffect(() => {
    const asked = new AbortController();
    session
      .ask<"peek">({ topic: "peek", from: view.step, move: REVEALS[kind] }, asked.signal)
      // A fault has its own alert, and the solver is asked again on resuming.
      .then(setNext, () => undefined);
    return () => asked.abort();
  }, [session.mode === "failed"]);

  useLayoutEffect(() => {
    const guesses: Record<Predict, Guesses> = {
      square: { square: (at) => setGuess({ judge: (then) => judgeSquare(setup, view, then, at) }) },
      line: { line: (line) => setGuess({ judge: (then) => judgeLine(setup, view, then, line) }) },
      return: {},
    };
    onAsk(guesses[kind]);
    return () => onAsk(undefined);
  }, []);

  useEffect(() => {
    if (verdict) onVerdict(verdict.right);
  }, [!verdict]);

  return (
    <>
      <p class="sentence" aria-live="polite" aria-atomic="true">
        {verdict ? (
          <>
            <b data-right={verdict.right}>{verdict.right ? "Right." : "Not quite."}</b>{" "}
            <Words sentence={verdict.why} />
          </>
        ) : (
          <>
            <b>Predict.</b> {prompt(kind, setup, view)}
          </>
        )}
      </p>
      <div class="prediction-tools">
        {kind === "return" && !verdict ? (
          next &&
          returnOptions(setup, view, next).map((option) => (
            <button
              key={option.label}
              type="button"
              class="tool"
              onClick={() => setGuess({ judge: () => option })}
            >
              {option.label}
            </button>
          ))
        ) : (
          <button
            type="button"
            class={verdict ? "tool tool-main" : "tool"}
            onClick={() => send(travel(next ? { to: "step", step: next.step } : REVEALS[kind]))}
          >
            Show me
          </button>
        )}
      </div>
    </>
  );
}
