import type { Counters, Frame } from "./moment.ts";
import type { Stop } from "./program.ts";
import type { Value, Variables } from "./value.ts";

/** One call in the search tree. */
export interface Branch {
  /** The call's first step, which also identifies it. */
  step: number;
  /** Its last step, unless that lies beyond the horizon. A generator's is not a `yield`. */
  end?: number;
  depth: number;
  /** The call at its first step, with its direct caller and its outer variables at that time. */
  frame: Frame;
  caller?: Frame;
  outer?: Variables;
  returned?: { value: Value };
  /** The stop of its last step. */
  exit?: Stop;
  /** What the call and all beneath it did, up to its end or the horizon. `calls` includes it. */
  inside: Counters;
}

export interface Branches {
  branches: Branch[];
  /** When the list was cut short, the `after` that continues it. */
  more?: number;
}

/** Asks for the calls that `parent` makes, or the outermost ones, that begin by step `horizon`. */
export interface BranchesQuestion {
  parent?: Pick<Branch, "step" | "depth">;
  horizon: number;
  /** Only those that begin later than this, which may be any step inside the parent. */
  after?: number;
  /** Only calls of these functions. Any other call is looked through, for those that it makes. */
  functions?: string[];
}
