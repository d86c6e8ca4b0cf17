import type { Checkpoint, Execution } from "../execution.ts";
import { indexAt, thin } from "./ordered.ts";

/** A state so large that the budget holds only a few may stretch it, up to this many times. */
const STRETCH = 5;
const FEWEST = 8;
/** Copying is taken to be no slower than this, so that a pause of the collector is not blamed on it. */
const BYTES_PER_MS = 50_000;
const SLOW_MS = 5;

function bytesAfter(checkpoint: Checkpoint, earlier: Checkpoint | undefined): number {
  return checkpoint.bytes - ((earlier && checkpoint.shares?.(earlier)) ?? 0);
}

function weigh(list: Checkpoint[]): number {
  return list.reduce((sum, checkpoint, index) => sum + bytesAfter(checkpoint, list[index - 1]), 0);
}

/** Checkpoints of one run, thinned to a budget of bytes. */
export class Checkpoints {
  /** How long the latest checkpoint took, in milliseconds. */
  cost = 0;
  bytes = 0;
  /** Where an attempt first failed though it had a long time, with no success beyond it. */
  private gaveUp = Infinity;
  private list: Checkpoint[] = [];
  private readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** The latest checkpoint at or before `step`. */
  at(step: number): Checkpoint | undefined {
    return this.list[indexAt(this.list, step)];
  }

  /** Whether an attempt near `step` is likely to fail, so that going there takes a long replay. */
  isSlow(step: number): boolean {
    return step >= this.gaveUp;
  }

  /** Says whether there is now one at the execution's step. A large state gets only about `ms`. */
  take(execution: Execution, ms?: number): boolean {
    const index = indexAt(this.list, execution.step);
    if (this.list[index]?.step === execution.step) return true;
    const began = performance.now();
    const checkpoint = execution.checkpoint(ms);
    const read = checkpoint?.scanned ?? checkpoint?.bytes ?? Infinity;
    this.cost = Math.min(performance.now() - began, read / BYTES_PER_MS);
    if (!checkpoint) {
      if (Math.max(this.cost, ms ?? 0) > SLOW_MS)
        this.gaveUp = Math.min(this.gaveUp, execution.step);
      return false;
    }
    if (execution.step > this.gaveUp) this.gaveUp = Infinity;

    this.list.splice(index + 1, 0, checkpoint);
    this.bytes += bytesAfter(checkpoint, this.list[index]);
    const budget = Math.min(
      Math.max(this.budget, checkpoint.bytes * FEWEST),
      this.budget * STRETCH,
    );
    if (this.bytes <= budget) return true;
    this.list = thin(this.list, weigh, budget * 0.85, checkpoint);
    this.bytes = weigh(this.list);
    return true;
  }
}
