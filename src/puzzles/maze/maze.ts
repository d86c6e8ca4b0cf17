import type { Input } from "../../../content/programs/maze.ts";
import type { Square } from "../../debugger/puzzle.ts";
import type { Size } from "../kit/board/geometry.ts";

/** By row: 1 for a wall, 0 for an open square. */
export type Walls = number[][];

export interface Maze extends Size {
  walls: Walls;
  start: Square;
  exit: Square;
  findAll: boolean;
  unmark: boolean;
}

export const DIRECTIONS = [
  { name: "up", arrow: "↑", dx: 0, dy: -1 },
  { name: "right", arrow: "→", dx: 1, dy: 0 },
  { name: "down", arrow: "↓", dx: 0, dy: 1 },
  { name: "left", arrow: "←", dx: -1, dy: 0 },
];

export function neighbours({ x, y }: Square): Square[] {
  return DIRECTIONS.map(({ dx, dy }) => ({ x: x + dx, y: y + dy }));
}

/** The outside counts as wall. */
export function isWall({ walls }: Maze, { x, y }: Square): boolean {
  return walls[y]?.[x] !== 0;
}

export function withWall(walls: Walls, { x, y }: Square, wall: boolean): Walls {
  return walls.with(y, walls[y].with(x, Number(wall)));
}

export function inputOf({ walls, start, exit, findAll, unmark }: Maze): Input {
  return {
    walls,
    startX: start.x,
    startY: start.y,
    exitX: exit.x,
    exitY: exit.y,
    DX: DIRECTIONS.map(({ dx }) => dx),
    DY: DIRECTIONS.map(({ dy }) => dy),
    findAll,
    unmark,
  };
}
