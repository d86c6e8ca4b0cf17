import type { Choice, Square } from "../../debugger/puzzle.ts";
import type { Frame, View } from "../../runtime/moment.ts";
import { same, squaresOf } from "../kit/board/geometry.ts";
import { cursorOf } from "../kit/cursor.ts";
import { isGrid, isNumber, typed } from "../kit/variables.ts";
import { DIRECTIONS, isWall, type Maze, neighbours } from "./maze.ts";

export const FREE = -1;
export const CROSS = -2;

const locals = typed({ x: isNumber, y: isNumber, move: isNumber, i: isNumber });
const setUp = typed({ board: isGrid });

export function localsOf(frame: Frame): ReturnType<typeof locals> {
  return locals(frame.variables);
}

/** A square's move number, `FREE` or `CROSS`. */
export function markAt(view: View, { x, y }: Square): number {
  return setUp(view.outer).board[y]?.[x] ?? FREE;
}

/** Read from the board, because the stack of a long path is cut short. */
export function pathOf(maze: Maze, view: View): Square[] {
  return squaresOf(maze)
    .filter((square) => markAt(view, square) >= 0)
    .sort((a, b) => markAt(view, a) - markAt(view, b));
}

/**
 * A cross does not say which call made it. But a search that keeps its crosses enters each square
 * once, so one walk in the same order tells, for every square, from where it is entered.
 */
function entrances(maze: Maze): Map<number, Square> {
  const from = new Map<number, Square>();
  function enter(square: Square, previous: Square): void {
    const key = square.y * maze.width + square.x;
    if (isWall(maze, square) || from.has(key)) return;
    from.set(key, previous);
    if (!same(square, maze.exit)) for (const next of neighbours(square)) enter(next, square);
  }
  enter(maze.start, maze.start);
  return from;
}

export type Chooser = (view: View, index: number) => Choice[];

export function chooser(maze: Maze): Chooser {
  const from = entrances(maze);
  const arrows = DIRECTIONS.map(({ arrow }) => arrow);
  return (view, index) => {
    const frame = view.stack[index];
    const call = localsOf(frame);
    if (same(call, maze.exit)) return [];
    return cursorOf(frame, arrows, frame.stop.tag === "unmark" ? 4 : call.i, (i) => {
      const next = neighbours(call)[i];
      if (isWall(maze, next)) return false;
      if (!maze.unmark) return same(from.get(next.y * maze.width + next.x), call);
      return markAt(view, next) === FREE || markAt(view, next) > call.move;
    });
  };
}

export function text(maze: Maze, view: View): string {
  function sign(square: Square): string {
    if (same(square, maze.start)) return "S";
    if (same(square, maze.exit)) return "E";
    if (isWall(maze, square)) return "#";
    return { [FREE]: ".", [CROSS]: "x" }[markAt(view, square)] ?? "o";
  }
  return maze.walls.map((row, y) => row.map((_, x) => sign({ x, y })).join(" ")).join("\n");
}
