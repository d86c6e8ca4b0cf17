import type { Counters } from "../runtime/moment.ts";
import type { Setup } from "./puzzle.ts";

/** The counters as a reader counts. To the engine a top level is a call like any other. */
export function countersOf({ totals }: Pick<Setup, "totals">, counters: Counters): Counters {
  return totals.hasTopLevel ? { ...counters, calls: counters.calls - 1 } : counters;
}
