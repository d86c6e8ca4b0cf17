import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Toolbar } from "../debugger/controls/Toolbar.tsx";
import { Debugger } from "../debugger/Debugger.tsx";
import type { Control, Panel } from "../debugger/parts.ts";
import type { Session } from "../debugger/session.ts";
import { Conclusion } from "./Conclusion.tsx";
import { FinalBoard } from "./FinalBoard.tsx";
import { namesOf, summary } from "./names.ts";
import type { Pair } from "./usePair.ts";
import "./compare.css";

const PANELS: Panel[] = ["board", "sentence", "counters", "timeline"];
const MOVES: Control[] = ["back", "step", "move", "play", "solution", "end"];
const SHARED: Control[] = ["undo", "redo", "restart"];

interface Props {
  pair: Pair;
  /** Shows both sides as loading, while the address is being read. */
  waiting?: boolean;
  /** More for the end of the shared toolbar. */
  extras?: ComponentChildren;
  /** Controls for choosing what a side searches. */
  choosers?(session: Session): ComponentChildren;
}

/** A finished search has an empty board, so what it found is drawn there. */
function withFinalBoard(session: Session): Session {
  const { setup, view } = session;
  if (!view.outcome || setup.totals.endsOnResult) return session;
  const picture = (): JSX.Element => <FinalBoard session={session} />;
  return { ...session, setup: { ...setup, picture } };
}

export function Comparison({ pair, waiting, extras, choosers }: Props): JSX.Element {
  const [together, setTogether] = useState(true);
  const sessions = pair.sides;
  const names = namesOf([sessions[0].setup, sessions[1].setup]);
  const ended = sessions.every(({ furthest }) => furthest.complete);

  return (
    <div
      class={`compare debugger debugger-${choosers ? "full" : "figure"}`}
      data-keys
      tabIndex={-1}
    >
      <div class="debugger-parts">
        <Toolbar
          name="Compare"
          session={pair.together}
          controls={together ? [...MOVES, ...SHARED] : SHARED}
          lead={
            <label class="compare-together">
              <input type="checkbox" checked={together} onChange={() => setTogether(!together)} />
              Move both together
            </label>
          }
          extras={extras}
        />
        <div class="compare-sides" data-ended={ended}>
          {sessions.map((session, side) => {
            const shown = ended ? withFinalBoard(session) : session;
            return (
              // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
              <div key={side} role="group" aria-label={side ? "Right search" : "Left search"}>
                <div class="compare-head">
                  <p class="compare-title">
                    {names[side]}
                    {session.furthest.complete && <span>: {summary(session)}</span>}
                  </p>
                  {choosers && <div class="compare-choosers">{choosers(session)}</div>}
                </div>
                <Debugger
                  session={waiting ? { ...shown, mode: "loading" } : shown}
                  layout="side"
                  panels={PANELS}
                  controls={together ? [] : MOVES}
                  movable={choosers !== undefined}
                />
              </div>
            );
          })}
        </div>
        <p class="compare-conclusion" role="status">
          {ended && <Conclusion {...{ sessions, names }} />}
        </p>
      </div>
    </div>
  );
}
