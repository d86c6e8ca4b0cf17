import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../runtime/moment.ts";
import { travel } from "../controls/actions.ts";
import { NotLoaded } from "../NotLoaded.tsx";
import { Words } from "../panels/Words.tsx";
import type { Predict } from "../parts.ts";
import type { Square } from "../puzzle.ts";
import type { Session } from "../session.ts";
import { type Guesses, prompt, REVEALS } from "./asking.ts";
import type * as Judge from "./judge.ts";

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
  const [judge, setJudge] = useState<typeof Judge | null>();
  // A guess may come before the solver's answer does.
  const [square, setSquare] = useState<Square>();
  const [lines, setLines] = useState<number[]>([]);
  const [option, setOption] = useState<Judge.Verdict>();
  const chosen = lines.at(-1);
  const verdict =
    next &&
    (square
      ? judge?.judgeSquare(setup, view, next, square)
      : chosen
        ? judge?.judgeLine(setup, view, next, lines)
        : option);

  useEffect(() => {
    import("./judge.ts").then(setJudge, () => setJudge(null));
    const asked = new AbortController();
    session
      .ask<"peek">({ topic: "peek", from: view.step, move: REVEALS[kind] }, asked.signal)
      // A fault has its own alert, and the solver is asked again on resuming.
      .then(setNext, () => undefined);
    return () => asked.abort();
  }, [session.mode === "failed"]);

  useLayoutEffect(() => {
    const guesses: Record<Predict, Guesses> = {
      square: { square: setSquare },
      line: { line: (line) => setLines([...lines, line]), chosen },
      return: {},
    };
    onAsk(guesses[kind]);
    return () => onAsk(undefined);
  }, [lines]);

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
        {judge === null && <NotLoaded what="The answer" />}
        {kind === "return" && !verdict ? (
          next &&
          judge?.returnOptions(setup, view, next).map((option) => (
            <button key={option.label} type="button" class="tool" onClick={() => setOption(option)}>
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
