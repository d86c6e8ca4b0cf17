/** A place in the source where a run can pause. */
export interface Stop {
  /** From 1. A built-in program counts from the first line of its `#region listing`. */
  line: number;
  /**
   * Before a statement (an `if` included), before a loop's test, or as a call returns. A loop has
   * no stop of its own before its first test, unless its initialiser makes a call.
   */
  kind: "statement" | "test" | "return";
  /**
   * The name in the line's trailing `// @name` comment, on every stop of that line. `mark`,
   * `unmark` and `solution` are counted, once for each pass through the line's first stop.
   */
  tag?: string;
  /** The source asks for a pause here, as with `debugger;`. */
  breaks?: boolean;
  /** A `return` stop at which a generator hands out a value, and may be resumed. */
  yields?: boolean;
}

/**
 * Tags that were learnt from a run, by index in `ProgramInfo.stops`. Each is counted whenever the
 * run leaves that very stop. `success` is for a `return` stop, and counts as a solution only when
 * the value returned is one that the language takes as true.
 */
export type StopTags = Record<number, "mark" | "unmark" | "solution" | "success">;

/** A variable, and the lines on which it is in scope. */
export interface Declaration {
  name: string;
  from: number;
  to: number;
}

/** What is known of a compiled program without running it. Plain data. */
export interface ProgramInfo {
  /** A line's first stop in this list is the one that its hit count and breakpoint use. */
  stops: Stop[];
  declarations: Declaration[];
  /** The names of the calls that can appear on the stack. */
  functions: string[];
  /** By stop: the index in `functions` of the one that holds it. */
  owners?: number[];
  /** How many times longer a single step and a moment take than they do in JavaScript. */
  slowness?: number;
  /** It may write output. */
  prints: boolean;
}
