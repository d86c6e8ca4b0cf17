import type { JSX } from "preact";
import type { PictureProps, Square } from "../../debugger/puzzle.ts";
import { Board } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { same } from "../kit/board/geometry.ts";
import { Chip, Conflict } from "../kit/Chip.tsx";
import { squareOf } from "../kit/coordinates.ts";
import { isSolved } from "../kit/moments.ts";
import { attacker, choices, localsOf, queensOf } from "./state.ts";
import "./queens.css";

const QUEEN = (
  <g class="queen">
    <circle r="41" />
    <path d="M-18 13-25-15-13-2-9-21 0-4 9-21 13-2 25-15 18 13zM-18 19h36v4h-36z" />
  </g>
);
const ATTACKED = <circle class="queens-attacked" r="6" />;

export function cellOf(queens: number[], square: Square): Cell {
  if (queens[square.y] === square.x) return { label: "queen", mark: square.y, content: QUEEN };
  return attacker(queens, square) ? { label: "attacked", content: ATTACKED } : { label: "safe" };
}

export function Picture({ view, frame, cursor, ...pointing }: PictureProps): JSX.Element {
  const queens = queensOf(view);
  const call = view.stack[frame];
  const tested = call?.stop.tag === "test" ? squareOf(call) : undefined;
  const rival = tested && attacker(queens, tested);

  function cell(square: Square): Cell {
    return { ...cellOf(queens, square), class: same(square, rival) ? "cell-rival" : undefined };
  }

  return (
    <Board
      {...pointing}
      width={queens.length}
      height={queens.length}
      cell={cell}
      class={isSolved(view) ? "board-solved" : undefined}
      under={tested && rival && <Conflict between={[tested, rival]} />}
    >
      {cursor &&
        call &&
        choices(view, frame).map((choice, x) => {
          const y = localsOf(call).y;
          return queens[y] !== x && <Chip {...choice} at={{ x, y }} />;
        })}
    </Board>
  );
}
