import type { Stop } from "./program.ts";
import type { Value, Variables } from "./value.ts";

export interface Counters {
  /** Calls begun, the current one included: a listing has made one at step 0. */
  calls: number;
  marks: number;
  unmarks: number;
  /** Unmarks that follow a mark with no solution between. */
  deadEnds: number;
  solutions: number;
}

/** One call in progress. */
export interface Frame {
  name: string;
  /** Where the call is paused, or the stop whose statement waits for a deeper call. */
  stop: Stop;
  /** A generator's frame has a number that is its alone, and the same each time it resumes. */
  call?: number;
  /** The names in `variables` that are parameters, in order. */
  params: string[];
  /** Parameters, then the locals that are in scope and initialised. */
  variables: Variables;
}

export type Outcome =
  | { kind: "returned"; value: Value }
  /** The stack stays as it was at the throw. */
  | { kind: "threw"; message: string; line: number }
  /** The stack passed its limit of frames, and stays as it was. */
  | { kind: "overflow"; line: number; message?: string };

/** How many of the innermost frames a moment holds. */
export const STACK_SHOWN = 200;

/** Everything that can be seen of a run at one step. Plain data. */
export interface Moment {
  step: number;
  /** Innermost call first. Empty once the program has returned. */
  stack: Frame[];
  /** The true number of frames. */
  depth: number;
  /**
   * Variables that the innermost call can see but does not own. For a built-in program these are
   * always the set-up's, such as `board`. After the return they are the outermost ones.
   */
  outer: Variables;
  /** Present at a `return` stop. */
  returning?: { value: Value };
  /** Marks minus unmarks. */
  level: number;
  counters: Counters;
  /** How often each line has run so far, by line number. */
  hits: Record<number, number>;
  /** The last lines logged so far, and how many there are in all. */
  output: { lines: string[]; total: number };
  /** Present at the last step only, which comes one after the last stop. */
  outcome?: Outcome;
}

/** What panels draw. `previous` is one step earlier; it is absent at step 0 and during a run. */
export interface View extends Moment {
  previous?: Moment;
  /** Outside a reader's search: the last moment so far at which it was running. */
  last?: Moment;
}
