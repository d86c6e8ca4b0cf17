import type { Execution } from "../execution.ts";
import { type Moment, STACK_SHOWN } from "../moment.ts";

export const MOST_MOMENTS = 400;
/** A seek that is quicker than this can simply be done again. */
const SLOW_MS = 8;
/** Describing the steps before a slow seek's goal may add this share to its time, up to a limit. */
const SHARE = 0.2;
const MOST_MS = 100;
/** So many are described in any case, unless that would take longer than the seek. */
const FEWEST = 32;

function timeToDescribe(execution: Execution): number {
  const began = performance.now();
  execution.moment(STACK_SHOWN);
  return performance.now() - began;
}

/**
 * The moments of some steps that follow each other. To restore a very large state takes as long as
 * it took to build, so the steps that lead up to a goal are described on the way, for Step back.
 */
export class Moments {
  private from = 0;
  private list: Moment[] = [];
  /** How many to keep. */
  private length = 2;
  /** How many have been described with no goal in sight. */
  private unasked = 0;

  /** Whether to `keep` any more would cost too much. */
  get isFull(): boolean {
    return this.unasked >= MOST_MOMENTS;
  }

  at(step: number): Moment | undefined {
    return this.list[step - this.from];
  }

  /** How many more steps to describe before the goal of a seek that has taken `ms`. */
  leadFor(execution: Execution, ms: number): number {
    this.length = 2;
    if (ms < SLOW_MS) return 0;
    // The first look at a large state is slow, and the collector may interrupt another.
    const cost = Math.min(
      timeToDescribe(execution),
      timeToDescribe(execution),
      timeToDescribe(execution),
    );
    const fewest = Math.min(FEWEST, ms / cost);
    const affordable = Math.min(ms * SHARE, MOST_MS) / cost;
    const lead = Math.floor(Math.min(Math.max(affordable, fewest), MOST_MOMENTS));
    this.length += lead;
    return lead;
  }

  /** Describes a step that may turn out to be among the last. */
  keep(execution: Execution): void {
    this.length = 2 + ++this.unasked;
    this.take(execution);
  }

  take(execution: Execution): Moment {
    const known = this.at(execution.step);
    if (known) return known;
    const moment = execution.moment(STACK_SHOWN);
    if (moment.step !== this.from + this.list.length) this.list = [];
    if (this.list.push(moment) > this.length) this.list.shift();
    this.from = moment.step + 1 - this.list.length;
    return moment;
  }
}
