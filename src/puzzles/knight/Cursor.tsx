import type { JSX } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import { axisRoom, centre, contains, type Size, UNIT } from "../kit/board/geometry.ts";
import type { Attempt } from "./state.ts";

/** The room that a cursor needs round the board, in squares. */
export const CURSOR_MARGIN = 0.46;

interface Props {
  size: Size;
  attempts: Attempt[];
  /** Whether a square's middle is taken, so that its chip must sit in the corner. */
  crowded?(square: Square): boolean;
}

/** A call's directions as lettered chips. */
export function Cursor({ size, attempts, crowded }: Props): JSX.Element {
  // Chips grow on large boards, whose squares are drawn small.
  const scale = Math.min(1.3, Math.max(1, Math.max(size.width, size.height) / 4.5));
  return (
    <g>
      {attempts.map(({ label, state, ...square }) => {
        const [x, y] = place(size, square);
        const nudge = contains(size, square) && crowded?.(square) ? 31 : 0;
        return (
          <g
            class={`knight-chip knight-${state}`}
            transform={`translate(${x + nudge} ${y - nudge}) scale(${scale})`}
          >
            <rect x="-18" y="-18" width="36" height="36" rx={state === "trying" ? 18 : 8} />
            {state === "rejected" && <path d="M-15 15l6-6M15-15l-6 6" />}
            <text>{label}</text>
          </g>
        );
      })}
    </g>
  );
}

/** A dashed line to the square being tried. It stops short of the discs at both ends. */
export function Aim({ size, from, to }: { size: Size; from: Square; to: Square }): JSX.Element {
  const [x1, y1] = place(size, from);
  const [x2, y2] = place(size, to);
  const length = Math.hypot(x2 - x1, y2 - y1);
  const along = (distance: number): string =>
    `${x1 + ((x2 - x1) * distance) / length},${y1 + ((y2 - y1) * distance) / length}`;
  const onBoard = contains(size, to);
  return (
    <g class="knight-aim">
      <polyline points={`${along(44)} ${along(length - (onBoard ? 36 : 18))}`} />
      {onBoard && <circle cx={x2} cy={y2} r="33" />}
    </g>
  );
}

/** The two ranks beyond an edge share one narrow margin. Past a corner, the further one has it. */
function place(size: Size, { x, y }: Square): [number, number] {
  const [across, down] = [beyond(x, size.width), beyond(y, size.height)];
  const squeeze = (index: number, count: number, yields: boolean): number => {
    if (index < 0) return yields ? -10 : -24 - axisRoom(size);
    return index < count ? centre(index) : count * UNIT + (yields ? -24 : 24);
  };
  return [squeeze(x, size.width, across < down), squeeze(y, size.height, down < across)];
}

function beyond(index: number, count: number): number {
  return Math.max(-index, index + 1 - count);
}
