import type { Execution, Snapshot } from "../execution.ts";
import { indexAt, thin } from "./ordered.ts";

/** A state so large that the budget holds only a few may stretch it, up to this many times. */
const STRETCH = 5;
const FEWEST = 8;
/** Copying is taken to be no slower than this, so that a pause of the collector is not blamed on it. */
const BYTES_PER_MS = 50_000;

/** Snapshots of one run, thinned to a budget of bytes. */
export class Checkpoints {
  /** How long the latest snapshot took, in milliseconds. */
  cost = 0;
  bytes = 0;
  private snapshots: Snapshot[] = [];
  private readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** The latest snapshot at or before `step`. */
  at(step: number): Snapshot | undefined {
    return this.snapshots[indexAt(this.snapshots, step)];
  }

  take(execution: Execution): void {
    const index = indexAt(this.snapshots, execution.step);
    if (this.snapshots[index]?.step === execution.step) return;
    const began = performance.now();
    const snapshot = execution.snapshot();
    this.cost = Math.min(performance.now() - began, (snapshot?.bytes ?? Infinity) / BYTES_PER_MS);
    if (!snapshot) return;

    this.snapshots.splice(index + 1, 0, snapshot);
    this.bytes += snapshot.bytes;
    const budget = Math.min(Math.max(this.budget, snapshot.bytes * FEWEST), this.budget * STRETCH);
    if (this.bytes <= budget) return;
    this.snapshots = thin(this.snapshots, ({ bytes }) => bytes, budget * 0.85, snapshot);
    this.bytes = this.snapshots.reduce((sum, { bytes }) => sum + bytes, 0);
  }
}
