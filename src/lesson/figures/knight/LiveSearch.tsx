import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useVisibility } from "../../../debugger/controls/useVisibility.ts";
import { Timeline } from "../../../debugger/panels/timeline/Timeline.tsx";
import { Words } from "../../../debugger/panels/Words.tsx";
import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import { useSession } from "../../../debugger/useSession.ts";
import { connect } from "../../../puzzles/connect.ts";
import { say, shown } from "../../../puzzles/kit/say.ts";
import knight from "../../../puzzles/knight/knight.puzzle.tsx";
import type { View } from "../../../runtime/moment.ts";
import { href } from "../../../text/href.ts";
import { plural } from "../../../text/numbers.ts";
import "./live-search.css";

const setup = knight.configure({});

/** The default search, playing by itself as far as its next tour. `view` is its first frame. */
export function LiveSearch({ view: first }: { view: View }): JSX.Element {
  const session = useSession({ setup, view: first, connect });
  const { view, mode, send } = session;
  const root = useRef<HTMLDivElement>(null);
  const [lit, setLit] = useState<Square>();
  const playing = mode === "playing";
  const full = view.level === setup.totals.full?.level;
  useVisibility(root, session);

  useEffect(() => {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) send({ type: "play" });
  }, []);
  useEffect(() => {
    if (full && playing) send({ type: "stop" });
  }, [full]);

  function travelTo(square: Square): void {
    send({ type: "travel", move: { to: "marked", when: setup.board.touches?.(square) ?? [] } });
  }

  return (
    <div ref={root} class="live-search" data-debugger data-state={mode} data-step={view.step}>
      <div class="live-board">
        {setup.picture?.({
          view,
          frame: 0,
          cursor: false,
          watched: [],
          onPoint: setLit,
          onPick: travelTo,
          lit,
        })}
      </div>
      {session.fault ? (
        <p class="live-words" role="alert">
          The search could not run. Reload the page to try again.
        </p>
      ) : (
        <p class="live-words">
          <Words sentence={caption(view, full)} />
        </p>
      )}
      <Timeline session={session} />
      <div class="live-controls">
        <button
          type="button"
          class="button"
          aria-disabled={mode === "finished"}
          onClick={() => send({ type: playing ? "stop" : "play" })}
        >
          {playing ? "Pause" : "Play"}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => send({ type: "travel", move: { by: "solution" } })}
        >
          Run to solution
        </button>
        <a href={href(`/debugger/#step=${view.step}`)}>Open in the debugger</a>
      </div>
    </div>
  );
}

/** Shorter than the debugger's sentences, to be read at the speed of play. */
function caption({ counters, previous, level, outcome }: View, full: boolean): Sentence {
  const marks = plural(counters.marks, ["mark", "marks"]);
  if (outcome) return say`Every path tried: ${counters.solutions} tours in ${marks}.`;
  if (full) return say`${shown("solution", "A tour")}, after ${marks}. Drag the graph to rewind.`;
  if (previous && counters.unmarks > previous.counters.unmarks) {
    return say`No way on. ${shown("explored", "Unmark")} the square and back up.`;
  }
  return say`${shown("marked", "Mark")} a free square and go on: ${level} of ${setup.totals.full?.level as number}.`;
}
