import type { JSX } from "preact";
import type { Square } from "../../debugger/puzzle.ts";
import { Board, type BoardProps } from "../kit/board/Board.tsx";
import type { Cell } from "../kit/board/Cell.tsx";
import { same, UNIT } from "../kit/board/geometry.ts";
import { isWall, type Maze } from "./maze.ts";
import { CROSS, FREE } from "./state.ts";
import "./maze.css";

interface Props extends Omit<BoardProps, "width" | "height" | "cell"> {
  maze: Maze;
  markAt?(square: Square): number;
}

const CROSSED = <path class="maze-cross" d="M-17-17 17 17M-17 17 17-17" />;
const START = (
  <g class="maze-start">
    <circle r="36" />
    <text>S</text>
  </g>
);
const EXIT = (
  <g class="maze-exit">
    <path d="M0-45 45 0 0 45-45 0z" />
    <text>E</text>
  </g>
);

export function MazeBoard({ maze, markAt, ...board }: Props): JSX.Element {
  function cell(square: Square): Cell {
    if (isWall(maze, square)) return { label: "wall", class: "maze-wall" };
    const mark = markAt?.(square) ?? FREE;
    const plain: Cell = {
      [FREE]: { label: "free" },
      [CROSS]: { label: "crossed off", content: CROSSED },
    }[mark] ?? { label: `move ${mark}`, mark, ring: true, content: mark };
    if (same(square, maze.exit)) return end(plain, "exit", EXIT);
    return same(square, maze.start) ? end(plain, "start", START) : plain;
  }

  return (
    <Board
      {...board}
      plain
      width={maze.width}
      height={maze.height}
      cell={cell}
      class={`maze ${board.class ?? ""}`}
      under={
        <>
          <rect class="maze-edge" width={maze.width * UNIT} height={maze.height * UNIT} />
          {board.under}
        </>
      }
    />
  );
}

function end({ label, mark }: Cell, name: string, content: JSX.Element): Cell {
  return { label: `${name}, ${label}`, mark, content };
}
