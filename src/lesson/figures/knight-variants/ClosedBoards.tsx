import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../../../debugger/puzzle.ts";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import type { Cell } from "../../../puzzles/kit/board/Cell.tsx";
import { centre } from "../../../puzzles/kit/board/geometry.ts";
import { say, shown } from "../../../puzzles/kit/say.ts";
import { PathBoard } from "../../../puzzles/knight/PathBoard.tsx";
import { WayHome } from "../../../puzzles/knight-variants/warnsdorff/cells.tsx";
import { HandFigure } from "../knight/HandFigure.tsx";
import { findClosedTour, type Obstacle, obstacle } from "./closedTours.ts";
import "./figures.css";

const LONGEST = 12;
const REASONS: Record<Obstacle, string> = {
  odd: "both sides are odd, so the two colours cannot take turns all the way round.",
  thin: "it is so narrow that the knight cannot even reach every square.",
  four: "on a board four squares across, a closed tour would leave half the squares out.",
  short: "it is one of the three exceptions, with 3 × 4, 3 × 6 and 3 × 8 squares.",
};

function cell({ x, y }: Square): Cell {
  const name = `board ${x + 1} × ${y + 1}`;
  return obstacle({ width: x + 1, height: y + 1 })
    ? { label: `${name}, no closed tour` }
    : { label: `${name}, has a closed tour`, class: "start-tour size-closed", content: "◆" };
}

/** A chart of board sizes. Choosing one finds a closed tour on it, or says why there is none. */
export function ClosedBoards(): JSX.Element {
  const [chosen, setChosen] = useState({ x: 5, y: 5 });
  const size = { width: chosen.x + 1, height: chosen.y + 1 };
  const name = `${size.width} × ${size.height}`;
  const why = obstacle(size);
  const path = why ? undefined : findClosedTour(size);
  const sentence = why
    ? say`${name} has no closed tour: ${REASONS[why]}`
    : say`${name} has a ${shown("solution", "closed tour")}. Warnsdorff’s rule has just found this one; the dashed line is the move home.`;
  const board = (
    <PathBoard numbered={false} key={name} {...size} path={path ?? []}>
      {path && <WayHome path={path} />}
    </PathBoard>
  );

  return (
    <div class="closed-boards">
      <HandFigure name="Closed tours" board={board} sentence={sentence}>
        <Board
          numbered={false}
          width={LONGEST}
          height={LONGEST}
          margin={0.7}
          plain
          cell={cell}
          lit={chosen}
          onPick={setChosen}
        >
          {Array.from({ length: LONGEST }, (_, index) => (
            <g class="size-axis">
              <text x={centre(index)} y="-36">
                {index + 1}
              </text>
              <text x="-38" y={centre(index)}>
                {index + 1}
              </text>
            </g>
          ))}
        </Board>
      </HandFigure>
    </div>
  );
}
