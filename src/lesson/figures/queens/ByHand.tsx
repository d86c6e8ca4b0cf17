import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sentence, Square } from "../../../debugger/puzzle.ts";
import { Board } from "../../../puzzles/kit/board/Board.tsx";
import { squaresOf } from "../../../puzzles/kit/board/geometry.ts";
import { say, shown } from "../../../puzzles/kit/say.ts";
import { cellOf } from "../../../puzzles/queens/Picture.tsx";
import { attacker } from "../../../puzzles/queens/state.ts";
import { HandFigure } from "../knight/HandFigure.tsx";

/** The reader places the queens, anywhere and in any order. */
export function ByHand({ size }: { size: number }): JSX.Element {
  const empty = new Array<number>(size).fill(-1);
  const [queens, setQueens] = useState(empty);
  const [refused, setRefused] = useState<Sentence>();
  const board = { width: size, height: size };
  const placed = queens.filter((column) => column >= 0).length;
  const room = squaresOf(board).some((square) => !attacker(queens, square));

  function show(next: number[]): void {
    setRefused(undefined);
    setQueens(next);
  }

  function pick(square: Square): void {
    const rival = attacker(queens, square);
    if (queens[square.y] === square.x) show(queens.with(square.y, -1));
    else if (rival) setRefused(say`The queen on ${rival} attacks ${square}.`);
    else show(queens.with(square.y, square.x));
  }

  function sentence(): Sentence {
    if (placed === size) return say`All ${size} are safe. That is a ${shown("solution")}.`;
    if (!room) return say`Every square is attacked: a dead end. Choose a queen to take her back.`;
    return placed
      ? say`Dots show the squares under attack. ${size - placed} to go.`
      : say`Choose a square to put a queen on it.`;
  }

  return (
    <HandFigure
      name="Queens by hand"
      sentence={sentence()}
      refused={refused}
      board={
        <Board
          {...board}
          cell={(square) => cellOf(queens, square)}
          class={placed === size ? "board-solved" : undefined}
          onPick={pick}
        />
      }
    >
      <p class="hand-figure-score">
        <strong>{placed}</strong> of {size} queens
      </p>
      <div class="hand-figure-row">
        <button type="button" class="button" onClick={() => show(empty)}>
          Clear the board
        </button>
      </div>
    </HandFigure>
  );
}
