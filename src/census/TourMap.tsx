import type { JSX } from "preact";
import type { Square } from "../debugger/puzzle.ts";
import type { Size } from "../puzzles/kit/board/geometry.ts";
import { count } from "../text/numbers.ts";
import { HeatMap } from "./HeatMap.tsx";
import { countable, instant, LONGEST_SIDE, MOST_SQUARES, publishedTours } from "./limits.ts";
import { type CensusState, useCensus } from "./useCensus.ts";
import "./TourMap.css";

interface Props extends Size {
  /** Without this, each square is a link that opens it in the debugger. */
  onPick?(square: Square): void;
}

const ACTIONS: Record<CensusState, string> = {
  counting: "Stop",
  stopped: "Carry on",
  failed: "Carry on",
  complete: "Count again",
};

/** Tours by start square, counted in workers from the moment it appears. */
export function TourMap(props: Props): JSX.Element {
  if (!countable(props)) return <Refusal {...props} />;
  return <Count key={`${props.width}x${props.height}`} {...props} />;
}

function Refusal({ width, height }: Size): JSX.Element {
  const published = publishedTours({ width, height });
  return (
    <div class="alert" role="alert">
      {width} × {height} is too large to count here: the census takes boards of up to {MOST_SQUARES}{" "}
      squares, with sides of up to {LONGEST_SIDE}.
      {published && (
        <>
          {" "}
          The published count is <strong>{published}</strong> tours (OEIS A165134).
        </>
      )}
    </div>
  );
}

function Count({ width, height, onPick }: Props): JSX.Element {
  const { state, progress, squares, stop, start } = useCensus({ width, height });
  const total = squares.reduce((sum, { tours }) => sum + tours, 0);
  const complete = state === "complete";
  const percent = `${Math.floor(progress * 100)}%`;
  return (
    <div class="tour-map" data-census={state} style={{ "--columns": width, "--rows": height }}>
      <div class="tour-map-head">
        <p role="status" aria-busy={state === "counting"}>
          <strong data-counter="tours" data-value={complete ? total : undefined}>
            {count(total)}
          </strong>{" "}
          {total === 1 ? "tour" : "tours"} {complete ? "in all" : "so far"}
          {state === "stopped" && `, stopped at ${percent}`}
        </p>
        {!instant({ width, height }) && (
          <>
            <button type="button" class="button" onClick={state === "counting" ? stop : start}>
              {ACTIONS[state]}
            </button>
            <progress aria-label="Openings counted" value={progress} />
          </>
        )}
      </div>
      <HeatMap width={width} height={height} squares={squares} onPick={onPick} />
      {state === "failed" && (
        <p class="alert" role="alert">
          The count broke off, because its background worker could not run. Check your connection
          and try again.
        </p>
      )}
    </div>
  );
}
