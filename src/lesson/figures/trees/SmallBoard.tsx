import type { JSX } from "preact";
import type { Square } from "../../../debugger/puzzle.ts";
import { over, type Size, squaresOf, through, UNIT } from "../../../puzzles/kit/board/geometry.ts";
import "./small-board.css";

interface Props extends Size {
  /** From the start to the knight. */
  path: Square[];
  /** The side of a square, in the units of the drawing that holds the board. */
  square: number;
  /** The square, on the board or off it, that the knight's call is trying. */
  trying?: Square;
}

/** A knight's path as a thumbnail round (0, 0), too small for move numbers. */
export function SmallBoard({ width, height, path, square, trying }: Props): JSX.Element {
  const [across, down] = [width * UNIT, height * UNIT];
  const dark = squaresOf({ width, height })
    .filter(({ x, y }) => (x + y) % 2)
    .map(({ x, y }) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`);
  return (
    <g
      class="small-board"
      transform={`scale(${square / UNIT}) translate(${-across / 2} ${-down / 2})`}
    >
      <rect x="-12" y="-12" width={across + 24} height={down + 24} rx="28" />
      <path d={dark.join("")} />
      <polyline points={through(path)} />
      {trying && (
        <g class="small-board-trying">
          <polyline points={through([...path.slice(-1), trying])} />
          <circle transform={over(trying)} r="24" />
        </g>
      )}
      {path.map((at, move) => (
        <circle transform={over(at)} r={move === path.length - 1 ? 32 : 16} />
      ))}
    </g>
  );
}
