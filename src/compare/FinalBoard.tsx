import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { countable, publishedTours } from "../census/limits.ts";
import { alter } from "../debugger/controls/actions.ts";
import { onDemand } from "../debugger/onDemand.tsx";
import type { Session } from "../debugger/session.ts";
import type { Size } from "../puzzles/kit/board/geometry.ts";
import { spellSize, spellSquare } from "../puzzles/kit/options.ts";
import type { Move } from "../runtime/move.ts";
import { href } from "../text/href.ts";
import { count } from "../text/numbers.ts";
import { useAnswer, usePeak } from "./useAnswer.ts";
import "./final-board.css";

const TourMap = onDemand(
  "The map of tours",
  async () => (await import("../census/TourMap.tsx")).TourMap,
);

/** Larger boards take long enough to count that the reader should ask first. */
const MOST_SQUARES = 25;

function ignore(): void {}

/** Stands in for the empty board of a finished search: a solution, or else its longest path. */
export function FinalBoard({ session }: { session: Session }): JSX.Element {
  const { setup, furthest } = session;
  const total = furthest.counters.solutions;
  const [index, setIndex] = useState(0);
  const peak = usePeak(session);
  const nth = (index % total) + 1;
  const move: Move = total ? { to: "solution", nth } : { to: "level", level: peak ?? 0 };
  const view = useAnswer<"peek">(
    session,
    total || peak ? { topic: "peek", from: 0, move } : undefined,
  );
  const {
    solution: [one],
    full,
    census,
  } = setup.totals;
  const outOf = full && Number.isInteger(full.level) ? ` of ${full.level}` : "";
  const longest = `${setup.totals.peak ?? "Most marks at once"}: ${peak ?? "…"}${outOf}`;

  const turn = (name: string, sign: string, by: number): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={`${name} ${one}`}
      onClick={() => setIndex((old) => old + by)}
    >
      {sign}
    </button>
  );

  return (
    <div class="final">
      <div>
        <div class="final-head">
          <span class="eyebrow" aria-live="polite">
            {total ? `${one} ${count(nth)} of ${count(total)}` : longest}
          </span>
          {total > 1 && turn("Previous", "‹", total - 1)}
          {total > 1 && turn("Next", "›", 1)}
        </div>
        <div class="final-board">
          {setup.picture?.({
            view: view ? { ...view, previous: undefined } : session.view,
            frame: 0,
            cursor: false,
            watched: [],
            onPoint: ignore,
            onPick: () => session.send({ type: "travel", move }),
          })}
        </div>
      </div>
      {census && <Starts session={session} size={census} />}
    </div>
  );
}

function Starts({ session, size }: { session: Session; size: Size }): JSX.Element {
  const { width, height } = size;
  const published = publishedTours(size);
  return (
    <div class="final-map" style={{ "--rows": height }}>
      <div class="final-head">
        <span class="eyebrow">
          {width * height > 1 ? `From all ${width * height} squares` : "From its one square"}
        </span>
      </div>
      {width * height <= MOST_SQUARES ? (
        <TourMap
          {...{ width, height }}
          onPick={(square) => alter(session, { start: spellSquare(square) })}
        />
      ) : countable(size) ? (
        <p>
          A board this large is counted in{" "}
          <a href={href(`/census/#board=${spellSize(size)}`)}>the census</a>.
        </p>
      ) : (
        <p>
          A board this large has too many paths to count here.
          {published && ` The published total is ${published} tours.`}
        </p>
      )}
    </div>
  );
}
