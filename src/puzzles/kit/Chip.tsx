import type { JSX } from "preact";
import type { Choice, Square } from "../../debugger/puzzle.ts";
import { over, through } from "./board/geometry.ts";
import "./picture.css";

interface Props extends Choice {
  /** May be a fraction, to sit off the middle of a square. */
  at: Square;
  scale?: number;
}

/** One choice of the cursor, in the colour and shape of its state. */
export function Chip({ at, label, state, scale = 1 }: Props): JSX.Element {
  return (
    <g class={`choice choice-${state}`} transform={`${over(at)} scale(${scale})`}>
      <rect x="-22" y="-22" width="44" height="44" rx={state === "trying" ? 22 : 9} />
      {state === "rejected" && <path d="M-18 18l7-7M18-18l-7 7" />}
      <text>{label}</text>
    </g>
  );
}

/** A dashed line from what is being tried to what rules it out. */
export function Conflict({ between }: { between: Square[] }): JSX.Element {
  return <polyline class="conflict" points={through(between)} />;
}
