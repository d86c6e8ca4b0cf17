import type { Input } from "../../../content/programs/maze.ts";
import type { Params } from "../../debugger/puzzle.ts";
import type { Size } from "../kit/board/geometry.ts";
import type { Options } from "../kit/options.ts";
import { generate } from "./generate.ts";
import { type Maze, type Walls, withWall } from "./maze.ts";

const SIDES = { min: 3, max: 25 };
export const LARGEST_SEED = 999_999;

/** Drawn `walls` stand in for `board`, `seed` and `loops`, which generate a maze. */
export function readMaze(options: Options): Maze {
  const walls = readDrawn(options) ?? readGenerated(options);
  const size = sizeOf(walls);
  const start = options.square("start", { x: 0, y: 0 }, size);
  const exit = options.square("exit", { x: size.width - 1, y: size.height - 1 }, size);
  const findAll = options.choice("find", "one", ["one", "all"]) === "all";
  const unmark = options.choice("unmark", findAll ? "yes" : "no", ["yes", "no"]) === "yes";
  const opened = withWall(withWall(walls, start, false), exit, false);
  return { ...size, walls: opened, start, exit, findAll, unmark };
}

function readDrawn(options: Options): Walls | undefined {
  const expected = `${SIDES.min} to ${SIDES.max} equally long rows of 0 (open) and 1 (wall), such as 010-010-000`;
  const walls = options.read("walls", [], expected, parseWalls, spellWalls);
  if (walls.length > 0) return walls;
  delete options.params.walls;
  return undefined;
}

function readGenerated(options: Options): Walls {
  return generate(
    options.size("board", { width: 11, height: 9 }, SIDES),
    readSeed(options),
    options.integer("loops", 2, { max: 99 }),
  );
}

export function readSeed(options: Options): number {
  return options.integer("seed", 1, { max: LARGEST_SEED });
}

function parseWalls(text: string): Walls | undefined {
  const rows = text.split(/[-,;/|]+/).filter(Boolean);
  if (!rows.every((row) => /^[01]+$/.test(row) && row.length === rows[0].length)) return undefined;
  const walls = rows.map((row) => [...row].map(Number));
  const sides = [rows.length, rows[0]?.length];
  return sides.every((side) => side >= SIDES.min && side <= SIDES.max) ? walls : undefined;
}

function spellWalls(walls: Walls): string {
  return walls.map((row) => row.join("")).join("-");
}

function sizeOf(walls: Walls): Size {
  return { width: walls[0].length, height: walls.length };
}

/** The options of a maze after its walls have been redrawn. */
export function redrawn(params: Params, walls: Walls): Params {
  return { ...params, walls: spellWalls(walls) };
}

export function paramsOf(input: Input): Params {
  return {
    walls: spellWalls(input.walls),
    start: `${input.startX},${input.startY}`,
    exit: `${input.exitX},${input.exitY}`,
    find: input.findAll ? "all" : "one",
    unmark: input.unmark ? "yes" : "no",
  };
}
