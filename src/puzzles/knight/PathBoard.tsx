import type { JSX } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import { Board, type BoardProps } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { over, same, through } from "../kit/board/geometry.ts";
import { Knight } from "./Knight.tsx";

interface Props extends Omit<BoardProps, "cell"> {
  /** From the start to the knight. */
  path: Square[];
  /** Where the knight hovers while the path is empty. */
  start?: Square;
  /** What has just happened. `unmarked` is the square that the knight has taken back. */
  marked?: boolean;
  unmarked?: Square;
  /** Whether the knight stands at a dead end. */
  stuck?: boolean;
  /** Amends a square. `cell` is what the path alone makes of it. */
  amend?(cell: Cell, square: Square): Cell;
}

/** The latest moves fade with age, and all before them are faint, so a long path is no tangle. */
const RECENT = 5;

export function cellFor(move: number | undefined): Cell {
  if (move === undefined) return { label: "free" };
  return { label: `move ${move}`, mark: move, ring: true, content: move };
}

/** A knight's path on a board: move numbers, the line through them, and the piece at its end. */
export function PathBoard(props: Props): JSX.Element {
  const { path, start, marked, unmarked, stuck, amend, children, under, ...board } = props;
  const moves = new Map(path.map(({ x, y }, move) => [y * board.width + x, move]));
  const knight = path.at(-1);
  const piece = knight ?? start;
  const full = path.length === board.width * board.height;
  const dense = Math.max(board.width, board.height) > 7 ? "knight-dense" : "";
  const mood = full ? "knight-tour" : stuck ? "knight-stuck" : "";

  function cell(square: Square): Cell {
    const plain = cellFor(moves.get(square.y * board.width + square.x));
    if (same(square, knight)) plain.label += ", the knight";
    return amend?.(plain, square) ?? plain;
  }

  // Keys restart the animations: each is a new element when its move number changes.
  const lines = (
    <>
      {under}
      <polyline class="knight-path knight-old" points={through(path.slice(0, -RECENT))} />
      <g>
        {Array.from({ length: RECENT }, (_, age) => {
          const end = Math.max(0, path.length - age);
          const move = marked && !age ? [] : path.slice(Math.max(0, end - 2), end);
          const opacity = (1 - (0.75 * age) / RECENT).toFixed(2);
          return (
            <polyline class="knight-path knight-recent" opacity={opacity} points={through(move)} />
          );
        })}
      </g>
      {marked && (
        <polyline
          key={`in${path.length}`}
          class="knight-path knight-drawn"
          pathLength={1}
          points={through(path.slice(-2))}
        />
      )}
      {full && <polyline key="lap" class="knight-lap" pathLength={1} points={through(path)} />}
      {unmarked && (
        <g key={`out${path.length}`} class="knight-undone">
          {knight && <polyline points={through([knight, unmarked])} />}
          <g transform={over(unmarked)}>
            <circle r="29" />
            <text>{path.length}</text>
            <path d="M-19 19L19-19" />
          </g>
        </g>
      )}
    </>
  );

  return (
    <Board {...board} class={`${mood} ${dense} ${board.class ?? ""}`} cell={cell} under={lines}>
      <g>
        {knight && marked && (
          <g key={path.length} transform={over(knight)}>
            <circle class="knight-ripple" r="47" />
          </g>
        )}
      </g>
      {piece && (
        <Knight x={piece.x} y={piece.y} move={knight && path.length - 1} hovering={!knight} />
      )}
      {children}
    </Board>
  );
}
