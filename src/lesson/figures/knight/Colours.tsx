import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../../../debugger/puzzle.ts";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import { named, same, squaresOf, through } from "../../../puzzles/kit/board/geometry.ts";
import { say } from "../../../puzzles/kit/say.ts";
import { Knight } from "../../../puzzles/knight/Knight.tsx";
import { direction, jumpsOn } from "../../../puzzles/knight/rules.ts";
import { HandFigure } from "./HandFigure.tsx";

const SIZE = { width: 5, height: 5 };
const SQUARES = squaresOf(SIZE);

function colourOf({ x, y }: Square, movesLater: number = 0): string {
  return (x + y + movesLater) % 2 ? "dark" : "light";
}

/** The colours that a tour from a chosen square would need, against those that the board has. */
export function Colours(): JSX.Element {
  const [start, setStart] = useState({ x: 0, y: 0 });
  const colour = colourOf(start);
  const needs = Math.ceil(SQUARES.length / 2);
  const has = SQUARES.filter((square) => colourOf(square) === colour).length;

  const board = (
    <Board
      {...SIZE}
      class="hand-figure-chequered"
      onPick={setStart}
      under={jumpsOn(SIZE, start).map((to) => (
        <polyline class="knight-path" points={through([start, to])} />
      ))}
      cell={(square) => ({
        label: colourOf(square) + (same(square, start) ? ", the start" : ""),
        ...(direction(start, square) && { ring: true, content: 1 }),
      })}
    >
      <Knight {...start} move={0} />
    </Board>
  );

  const verdict = has < needs ? `only ${has}: no tour can start here` : `${has}: just enough`;
  const sentence = say`${named(start)} is ${colour}, so a tour from it needs ${needs} ${colour} squares. The board has ${verdict}.`;

  return (
    <HandFigure name="Colours" board={board} sentence={sentence}>
      <p class="eyebrow">The colour of each move</p>
      <ol class="hand-figure-beads hand-figure-chequered">
        {SQUARES.map((_, move) => {
          const missing = colourOf(start, move) === colour && move / 2 >= has;
          return (
            <li class={missing ? "hand-figure-missing" : `hand-figure-${colourOf(start, move)}`}>
              {move}
              <span class="visually-hidden">
                {missing ? `: no ${colour} square is left` : `: ${colourOf(start, move)}`}
              </span>
            </li>
          );
        })}
      </ol>
    </HandFigure>
  );
}
