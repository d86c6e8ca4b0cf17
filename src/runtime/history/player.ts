/**
 * A player moves one execution through a run's history. Going anywhere is the same operation:
 * restore the nearest earlier checkpoint and run forwards. It runs in slices of about a millisecond
 * and yields between them, so that its caller can report progress, do other work or give up.
 * Another task may move the player during a yield, so read `execution` only straight after a seek.
 */

import { type Execution, MAX_DEPTH, type Tally, type Tracepoint } from "../execution.ts";
import { STACK_SHOWN, type View } from "../moment.ts";
import type { History } from "./history.ts";
import { MOST_MOMENTS, Moments } from "./moments.ts";
import type { Span } from "./span.ts";

/** Yields `"cleared"` when a backward search has ruled out all from the execution's step onwards. */
export type Task<Result> = Generator<"cleared" | undefined, Result>;

const SLICE_MS = 1;
const LONGEST_SLICE = 2 ** 21;
/** Running may take this many times as long as copying before the next checkpoint is due. */
const RUN_PER_COPY = 16;
/** A checkpoint is worth having only if it takes well under the time of the replay that it saves. */
const RUN_PER_LARGE_COPY = 5;
/** A seek leaves a checkpoint this far before its goal, so that stepping back from there is quick. */
const RUN_UP = 2048;
/** That one may take longer, since every step back would otherwise repeat the replay. */
const RUN_PER_RUN_UP_COPY = 2;
/** The way through this many last frames of a runaway recursion is described as it is run. */
const LAST_FRAMES = 20;

export class Player {
  readonly history: History;
  execution: Execution;
  /** How many steps take about `SLICE_MS`. */
  slice = 256;
  /** Milliseconds of running since the last checkpoint taken or restored. */
  private unsaved = 0;
  /** What `unsaved` was when a checkpoint last failed, or 0. */
  private failed = 0;
  /** Milliseconds of running and restoring in all. */
  private busy = 0;
  private counted?: { step: number; tally: Tally };
  private readonly moments = new Moments();

  constructor(history: History) {
    this.history = history;
    this.execution = history.start();
  }

  /** Goes to `step`, or to the last step if that comes first, and returns where it is. */
  *seek(step: number): Task<number> {
    for (;;) {
      this.jumpTowards(step);
      const left = step - this.execution.step;
      if (left === 0 || this.execution.stop < 0) return this.execution.step;
      if (left === RUN_UP && this.isWorthSaving(step)) this.save(RUN_PER_RUN_UP_COPY);
      this.advance(left > RUN_UP ? left - RUN_UP : left);
      if (this.execution.step < step) yield;
    }
  }

  /** Runs one slice of at most `steps` steps. It may be shorter, and is empty at the last step. */
  advance(steps: number, tracepoints?: readonly Tracepoint[]): Span {
    const { execution } = this;
    const { summary, checkpoints } = this.history;
    const from = execution.step;
    const known = summary.frontier - from;
    const room = known > 0 ? Infinity : this.room();
    const length = Math.min(
      steps,
      this.slice,
      known > 0 ? known : summary.grain,
      Math.max(room, 1),
    );

    const before = execution.tally();
    const began = performance.now();
    const extent = execution.run(length, tracepoints);
    const took = performance.now() - began;
    const span = { from, to: execution.step, before, after: execution.tally(), extent };

    if (took > 2 * SLICE_MS) this.slice = Math.ceil(length / 2);
    else if (took < SLICE_MS && length === this.slice) {
      this.slice = Math.min(length * 2, LONGEST_SLICE);
    }
    this.unsaved += took;
    this.busy += took;
    if (span.to > summary.frontier) {
      summary.extend(span);
      if (this.unsaved - this.failed > Math.max(SLICE_MS, RUN_PER_COPY * checkpoints.cost))
        this.save(RUN_PER_LARGE_COPY);
    }
    if (room < 1) this.moments.keep(execution);
    return span;
  }

  /** The totals at `step`. To ask for the same step again needs no replay. */
  *tallyAt(step: number): Task<Tally> {
    const span = this.history.summary.at(step - 1);
    if (span?.to === step) return span.after;
    if (this.counted?.step !== step) {
      yield* this.seek(step);
      this.counted = { step, tally: this.execution.tally() };
    }
    return this.counted.tally;
  }

  /** What panels draw at `step`, or at the last step if that comes first. */
  *view(step: number): Task<View> {
    const { moments } = this;
    if (step === 0) {
      yield* this.seek(0);
      return this.execution.moment(STACK_SHOWN);
    }
    if (this.execution.stop < 0 && step > this.execution.step)
      return yield* this.view(this.execution.step);
    const [previous, moment] = [moments.at(step - 1), moments.at(step)];
    if (previous && moment) return { ...moment, previous };
    for (let at = yield* this.approach(step - 1); ; at++) {
      const reached = yield* this.seek(at);
      if (this.execution.stop < 0) return yield* this.view(reached);
      const before = moments.take(this.execution);
      this.advance(1);
      if (at + 1 === step) return { ...moments.take(this.execution), previous: before };
    }
  }

  /** Goes most of the way to `step`, and gives the step from which to describe the rest of it. */
  private *approach(step: number): Task<number> {
    const { execution, busy } = this;
    const base = this.history.checkpoints.at(step)?.step ?? 0;
    const near = Math.max(step - MOST_MOMENTS, base, execution.step <= step ? execution.step : 0);
    yield* this.seek(near);
    if (this.execution.stop < 0) return step;
    return Math.max(near, step - this.moments.leadFor(this.execution, this.busy - busy));
  }

  /**
   * The steps that can be run with no fear of an overflow. It is the one end that can be foreseen,
   * which saves building a large state again only to show the steps before it.
   */
  private room(): number {
    const { depth, step } = this.execution;
    if (depth < MAX_DEPTH / 2 || !this.history.checkpoints.isSlow(step) || this.moments.isFull)
      return Infinity;
    return MAX_DEPTH - LAST_FRAMES - depth;
  }

  /** Restores a checkpoint if `step` lies behind, or if that is quicker than running on. */
  private jumpTowards(step: number): void {
    const here = this.execution.step;
    if (here === step) return;
    const { checkpoints, start } = this.history;
    const checkpoint = checkpoints.at(step);
    const saving = (checkpoint?.step ?? 0) - here;
    if (here < step && saving <= (checkpoints.cost / SLICE_MS) * this.slice) return;
    const began = performance.now();
    if (checkpoint) this.execution.restore(checkpoint);
    else this.execution = start();
    this.busy += performance.now() - began;
    this.unsaved = this.failed = 0;
  }

  private isWorthSaving(step: number): boolean {
    const { checkpoints } = this.history;
    return this.unsaved > RUN_PER_RUN_UP_COPY * checkpoints.cost && !checkpoints.isSlow(step);
  }

  private save(runPerCopy: number): void {
    const isTaken = this.history.checkpoints.take(this.execution, this.unsaved / runPerCopy);
    if (isTaken) this.unsaved = 0;
    this.failed = this.unsaved;
  }
}
