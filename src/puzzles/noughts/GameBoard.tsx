import type { JSX } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import { Board, type BoardProps } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { through } from "../kit/board/geometry.ts";
import { indexOf, lineOf, type Position, signed, squareAt } from "./rules.ts";
import "./noughts.css";

interface Props extends Omit<BoardProps, "width" | "height" | "cell"> {
  position: Position;
  /** The pieces that were there before the search began. The rest are marks. */
  given?: Position;
  /** By square, the value of playing there, where that is to be shown. */
  values?: (number | undefined)[];
}

export const PIECES: Record<string, JSX.Element> = {
  X: <path class="piece" d="M-22-22 22 22M-22 22 22-22" />,
  O: <circle class="piece" r="24" />,
};

export function GameBoard({ position, given = position, values, ...board }: Props): JSX.Element {
  const won = lineOf(position, "X") ?? lineOf(position, "O");

  function cell(square: Square): Cell {
    const index = indexOf(square);
    const piece = position[index];
    if (given[index]) return { label: piece, content: PIECES[piece] };
    if (piece) {
      return {
        label: `${piece}, marked`,
        mark: piece,
        content: PIECES[piece],
        class: "piece-marked",
      };
    }
    const value = values?.[index];
    if (value === undefined) return { label: "empty" };
    return { label: `empty, worth ${signed(value)}`, content: signed(value), class: "piece-value" };
  }

  return (
    <Board
      {...board}
      plain
      width={3}
      height={3}
      cell={cell}
      class="noughts"
      under={won && <polyline class="noughts-line" points={through(won.map(squareAt))} />}
    />
  );
}
