import type { JSX } from "preact";
import type { Composite, Value } from "../../../runtime/value.ts";
import { over, type Size, squaresOf, UNIT } from "../../kit/board/geometry.ts";
import { FREE } from "../../knight/state.ts";
import "../variants.css";

const SHOWN = 3;

/** The first entries of the program's list of tours, as they are at this step. */
export function SavedTours({ size, tours }: { size: Size; tours: Value }): JSX.Element {
  const boards = itemsOf(tours).slice(0, SHOWN).filter(Array.isArray) as number[][][];
  return (
    <p class="under-board saved-tours">
      {boards.length === 0 && "tours = []"}
      {boards.map((board, index) => (
        <span>
          <svg
            role="img"
            aria-label={`${board.flat().filter((move) => move !== FREE).length} squares marked`}
            viewBox={`0 0 ${size.width * UNIT} ${size.height * UNIT}`}
          >
            {squaresOf(size).map(({ x, y }) => (
              <g transform={over({ x, y })}>
                <rect x="-46" y="-46" width="92" height="92" rx="10" />
                {board[y][x] !== FREE && <text>{board[y][x]}</text>}
              </g>
            ))}
          </svg>
          tours[{index}]
        </span>
      ))}
    </p>
  );
}

/** A long list arrives cut short, as a composite. */
function itemsOf(list: Value): Value[] {
  return Array.isArray(list) ? list : (list as Composite).entries.map(([, item]) => item);
}
