import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import { sameRun } from "../navigation.ts";
import { isPassing } from "../panels/Narration.tsx";
import type { Panel, Predict } from "../parts.ts";
import type { Session } from "../session.ts";
import { canAsk, type Guesses } from "./asking.ts";
import { Question } from "./Question.tsx";
import "./prediction.css";

const KINDS: Record<Predict, string> = {
  square: "Next square",
  line: "Next line",
  return: "Where it returns",
};

/** The panel in which each kind is answered, if it needs one. */
const NEEDS: Partial<Record<Predict, Panel>> = { square: "board", line: "code" };

interface Props {
  panels: readonly Panel[];
  session: Session;
  /** A figure's one question, asked whenever the reader is at its first step. */
  predict?: Predict;
  /** Asks at every step, and keeps the score. */
  practising: boolean;
  onAsk(guesses: Guesses | undefined): void;
  onLeave(): void;
  /** The sentence, which would give the answer away and so shows only between questions. */
  children: ComponentChildren;
}

export function Prediction(props: Props): JSX.Element {
  const { session, panels, predict, practising, onAsk, onLeave, children } = props;
  const { setup, view, mode, home, send } = session;
  const atHome = view.step === home.step && sameRun(setup, home.setup);
  const [chosen, choose] = useState<Predict>(predict ?? "square");
  const [score, setScore] = useState({ right: 0, asked: 0 });
  const kinds = (Object.keys(KINDS) as Predict[]).filter(
    (each) => canAsk(each, setup, view) && (!NEEDS[each] || panels.includes(NEEDS[each])),
  );
  const kind = practising ? (kinds.includes(chosen) ? chosen : kinds[0]) : predict;
  const still = mode !== "playing" && !isPassing(session);
  const asking = kind && kinds.includes(kind) && still && (practising || atHome);

  return (
    <div class="prediction" tabIndex={-1} onClickCapture={keepFocus}>
      {asking ? (
        <Question
          key={JSON.stringify([kind, view.step, setup.run.program, setup.params])}
          {...{ session, kind, onAsk }}
          onVerdict={(right) => setScore({ right: score.right + +right, asked: score.asked + 1 })}
        />
      ) : (
        <>
          {children}
          <div class="prediction-tools">
            {!practising && (
              <button type="button" class="tool" onClick={() => send({ type: "restart" })}>
                Back to the question
              </button>
            )}
          </div>
        </>
      )}
      {practising && kind && (
        <div class="prediction-practice">
          <span>
            {score.right} of {score.asked} right
          </span>
          <select
            aria-label="What to predict"
            value={kind}
            onChange={(event) => choose(event.currentTarget.value as Predict)}
          >
            {kinds.map((each) => (
              <option key={each} value={each}>
                {KINDS[each]}
              </option>
            ))}
          </select>
          <button type="button" class="tool" onClick={onLeave}>
            End practice
          </button>
        </div>
      )}
    </div>
  );
}

/** Every button here goes once it is pressed, and the debugger's keys must go on working. */
function keepFocus({ target, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  if ((target as Element).matches("button")) currentTarget.focus({ preventScroll: true });
}
