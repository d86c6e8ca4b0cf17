import type { Counters, Moment } from "./moment.ts";
import type { ProgramInfo, StopTags } from "./program.ts";

/** A run whose stack grows past this many frames ends there. */
export const MAX_DEPTH = 10_000;

export const COMPARISONS = ["=", "!=", "<", "<=", ">", ">="] as const;

/** Holds when the named variable is in scope, is a number, and compares as stated. */
export interface Condition {
  variable: string;
  is: (typeof COMPARISONS)[number];
  value: number;
}

/** Matches each time the run leaves `stop` with every condition true just before it left. */
export interface Tracepoint {
  stop: number;
  when: Condition[];
}

/** Running totals from step 0. Exact up to 2⁵³. */
export interface Tally extends Counters {
  /** By index in `ProgramInfo.stops`: how often the run has left that stop. */
  hits: Float64Array;
}

/** What one `run` passed through, from its first state to its last, between stops too. */
export interface Extent {
  lowDepth: number;
  highDepth: number;
  lowLevel: number;
  highLevel: number;
  /** How many times a tracepoint matched. */
  matches: number;
}

/** A frozen copy of a run. Any execution of the same program and input restores it, many times. */
export interface Checkpoint {
  readonly step: number;
  /** An estimate of the memory that it holds. */
  readonly bytes: number;
  /** How many bytes were read to take it, where that is more than it holds. */
  readonly scanned?: number;
  /** How many of its `bytes` are held by `other` too. */
  shares?(other: Checkpoint): number;
}

/**
 * One deterministic run of a compiled program, paused at a step. It knows nothing of commands or
 * history: those are found by running slices and reading their tallies and extents.
 */
export interface Execution {
  readonly info: ProgramInfo;
  readonly step: number;
  readonly depth: number;
  /** Index in `info.stops` of the stop about to run, or -1 at the last step. */
  readonly stop: number;
  /** Advances exactly `steps` steps (below 2³⁰), or to the last step if that comes first. */
  run(steps: number, tracepoints?: readonly Tracepoint[]): Extent;
  tally(): Tally;
  /** Describes the current step without disturbing the run, with at most `frames` frames. */
  moment(frames: number): Moment;
  /** Undefined if the state cannot be copied faithfully. It may give up on a large one after `ms`. */
  checkpoint(ms?: number): Checkpoint | undefined;
  restore(checkpoint: Checkpoint): void;
}

/**
 * Starts a fresh, independent execution, paused at step 0. `tags` are counted besides those in the
 * source, show as `tag` on their stops in its `info`, and change no step.
 */
export type Start = (tags?: StopTags) => Execution;
