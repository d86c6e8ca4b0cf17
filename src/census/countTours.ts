import type { Size } from "../puzzles/kit/board/geometry.ts";
import { tourCounter } from "./counter.ts";
import { planJobs, toursByStart } from "./jobs.ts";

/** The tours from each square, in reading order, counted on the calling thread. */
export function countTours(size: Size): number[] {
  const count = tourCounter(size);
  return toursByStart(
    size,
    planJobs(size).map((job) => [job, count(job.path)]),
  );
}
