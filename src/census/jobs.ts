import type { Size } from "../puzzles/kit/board/geometry.ts";
import { knightGraph } from "../puzzles/knight/graph.ts";
import { instant } from "./limits.ts";

/** The tours that begin with `path`. As many begin with each of its mirror images, at `starts`. */
export interface Job {
  path: number[];
  starts: number[];
}

/** Squares in an opening: enough jobs to keep every core busy, and few enough to cost no time. */
const OPENING = 3;

/** The board's reflections and rotations, each as the image of every square. */
function symmetries({ width, height }: Size): number[][] {
  const squares = Array.from({ length: width * height }, (_, square) => square);
  return Array.from({ length: width === height ? 8 : 4 }, (_, flips) =>
    squares.map((square) => {
      const [column, row] = [square % width, Math.floor(square / width)];
      const x = flips & 1 ? width - 1 - column : column;
      const y = flips & 2 ? height - 1 - row : row;
      return flips & 4 ? x * width + y : y * width + x;
    }),
  );
}

/** Splits a census by opening moves, with one job for all the openings that mirror each other. */
export function planJobs(size: Size): Job[] {
  const graph = knightGraph(size);
  let paths = graph.map((_, square) => [square]);
  for (let length = 1; length < (instant(size) ? 1 : OPENING); length++) {
    paths = paths.flatMap((path) =>
      graph[path[length - 1]].filter((to) => !path.includes(to)).map((to) => [...path, to]),
    );
  }

  const images = symmetries(size);
  const jobs = new Map<string, Job>();
  for (const path of paths) {
    const [family] = images.map((image) => path.map((square) => image[square]).join()).sort();
    const job = jobs.get(family) ?? { path, starts: [] };
    job.starts.push(path[0]);
    jobs.set(family, job);
  }
  return [...jobs.values()];
}

/** The tours from each square, in reading order, that the counted jobs stand for. */
export function toursByStart({ width, height }: Size, counts: Iterable<[Job, number]>): number[] {
  const tours = new Array<number>(width * height).fill(0);
  for (const [{ starts }, found] of counts) {
    for (const start of starts) tours[start] += found;
  }
  return tours;
}
