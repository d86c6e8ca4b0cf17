import { useEffect, useMemo, useState } from "preact/hooks";
import type { Size } from "../puzzles/kit/board/geometry.ts";
import { type Job, planJobs, toursByStart } from "./jobs.ts";
import { runJobs } from "./pool.ts";

export type CensusState = "counting" | "stopped" | "failed" | "complete";

export interface Census {
  state: CensusState;
  /** From 0 to 1. */
  progress: number;
  /** By square, in reading order. A square is settled once all its jobs are in. */
  squares: { tours: number; settled: boolean }[];
  stop(): void;
  /** Carries on with the jobs that are left, or starts afresh if there are none. */
  start(): void;
}

/** Counts from the moment it mounts. A component needs a new `key` for a new size. */
export function useCensus(size: Size): Census {
  const jobs = useMemo(() => planJobs(size), []);
  const [counts, setCounts] = useState(new Map<Job, number>());
  const [halt, setHalt] = useState<"stopped" | "failed">();
  const waiting = jobs.filter((job) => !counts.has(job));
  const state = waiting.length === 0 ? "complete" : (halt ?? "counting");

  useEffect(() => {
    if (state !== "counting") return;
    return runJobs(
      size,
      waiting,
      (job, tours) => setCounts((known) => new Map(known).set(job, tours)),
      () => setHalt("failed"),
    );
  }, [state]);

  const unsettled = new Set(waiting.flatMap((job) => job.starts));
  return {
    state,
    progress: state === "complete" ? 1 : counts.size / jobs.length,
    squares: toursByStart(size, counts).map((tours, square) => ({
      tours,
      settled: !unsettled.has(square),
    })),
    stop: () => setHalt("stopped"),
    start: () => {
      if (state === "complete") setCounts(new Map());
      setHalt(undefined);
    },
  };
}
