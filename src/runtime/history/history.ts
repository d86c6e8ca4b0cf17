import type { Start } from "../execution.ts";
import { Checkpoints } from "./checkpoints.ts";
import { Summary } from "./summary.ts";

const BUDGET = 28e6;

/** All that is remembered of one run. Several players can share it. */
export interface History {
  start: Start;
  summary: Summary;
  checkpoints: Checkpoints;
}

export function createHistory(start: Start, budget: number = BUDGET): History {
  return {
    start,
    summary: new Summary(budget * 0.1),
    checkpoints: new Checkpoints(budget * 0.9),
  };
}
