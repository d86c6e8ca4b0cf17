import type { Checkpoint, Execution } from "../execution.ts";
import { indexAt, thin } from "./ordered.ts";

/** A state so large that the budget holds only a few may stretch it, up to this many times. */
const STRETCH = 5;
const FEWEST = 8;
/** Copying is taken to be no slower than this, so that a pause of the collector is not blamed on it. */
const BYTES_PER_MS = 50_000;

/** Checkpoints of one run, thinned to a budget of bytes. */
export class Checkpoints {
  /** How long the latest checkpoint took, in milliseconds. */
  cost = 0;
  bytes = 0;
  private list: Checkpoint[] = [];
  private readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** The latest checkpoint at or before `step`. */
  at(step: number): Checkpoint | undefined {
    return this.list[indexAt(this.list, step)];
  }

  take(execution: Execution): void {
    const index = indexAt(this.list, execution.step);
    if (this.list[index]?.step === execution.step) return;
    const began = performance.now();
    const checkpoint = execution.checkpoint();
    const read = checkpoint?.scanned ?? checkpoint?.bytes ?? Infinity;
    this.cost = Math.min(performance.now() - began, read / BYTES_PER_MS);
    if (!checkpoint) return;

    this.list.splice(index + 1, 0, checkpoint);
    this.bytes += checkpoint.bytes;
    const budget = Math.min(
      Math.max(this.budget, checkpoint.bytes * FEWEST),
      this.budget * STRETCH,
    );
    if (this.bytes <= budget) return;
    this.list = thin(this.list, ({ bytes }) => bytes, budget * 0.85, checkpoint);
    this.bytes = this.list.reduce((sum, { bytes }) => sum + bytes, 0);
  }
}
