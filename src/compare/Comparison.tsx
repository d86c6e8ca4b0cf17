import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Toolbar } from "../debugger/controls/Toolbar.tsx";
import { Debugger } from "../debugger/Debugger.tsx";
import type { Control, Panel } from "../debugger/parts.ts";
import type { Session } from "../debugger/session.ts";
import { Findings } from "./Findings.tsx";
import { finding, namesOf } from "./names.ts";
import { type Both, type Pair, SIDES } from "./Pair.ts";
import { Verdict } from "./Verdict.tsx";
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

/** A finished search has an empty board, so what it found is drawn there. A game has no such thing. */
function withFindings(session: Session): Session {
  const { setup, view } = session;
  if (!view.outcome || setup.noun[0] === "game") return session;
  const picture = (): JSX.Element => <Findings session={session} />;
  return { ...session, setup: { ...setup, picture } };
}

export function Comparison({ pair, waiting, extras, choosers }: Props): JSX.Element {
  const [together, setTogether] = useState(true);
  const sessions: Both<Session> = [pair.alone(0), pair.alone(1)];
  const names = namesOf([sessions[0].setup, sessions[1].setup]);
  const ended = sessions.every(({ reach }) => reach.complete);

  return (
    <div class="compare" data-keys tabIndex={-1}>
      <Toolbar
        session={pair.together()}
        controls={together ? [...MOVES, ...SHARED] : SHARED}
        extras={
          <>
            {extras}
            <label class="compare-together">
              <input type="checkbox" checked={together} onChange={() => setTogether(!together)} />
              Move both together
            </label>
          </>
        }
      />
      <div class="compare-sides">
        {SIDES.map((side) => {
          const session = sessions[side];
          const shown = ended ? withFindings(session) : session;
          return (
            // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
            <div key={side} role="group" aria-label={side ? "Right search" : "Left search"}>
              <div class="compare-head">
                <p class="compare-title">
                  {names[side]}
                  {session.reach.complete && <span>: {finding(session)}</span>}
                </p>
                {choosers && <div class="compare-choosers">{choosers(session)}</div>}
              </div>
              <Debugger
                session={waiting ? { ...shown, mode: "loading" } : shown}
                panels={PANELS}
                controls={together ? [] : MOVES}
                movable={choosers !== undefined}
              />
            </div>
          );
        })}
      </div>
      <p class="compare-verdict" role="status" data-ended={ended}>
        {ended ? (
          <Verdict {...{ sessions, names }} />
        ) : (
          "Once both searches have ended, this line compares them."
        )}
      </p>
    </div>
  );
}
