import type { Condition } from "./execution.ts";

/** Moves that look for the nearest event in one direction, and stop early at a breakpoint. */
export type Stride =
  | "step"
  /** The next step in this call or a caller. */
  | "over"
  /** Forwards, just after this call returns; backwards, just before it was made. */
  | "out"
  /** Just after a mark or an unmark. */
  | "move"
  /** Just after a mark. */
  | "mark"
  /** Just after a solution is reported. */
  | "solution"
  /** Just before the unmark of a dead end, with its square still marked. */
  | "dead-end"
  /** Nothing but a breakpoint, or else the first or last step. */
  | "breakpoint";

/** A named place in a run. Past the end means the end. Breakpoints do not stop the way there. */
export type Place =
  | { to: "step"; step: number }
  | { to: "end" }
  /** Just after the nth of its kind, from 1; a dead end is shown just before its unmark. */
  | { to: "solution" | "mark" | "dead-end" | "call"; nth: number }
  /** About to run the tagged line for the nth time. */
  | { to: "line"; tag: string; nth: number }
  /** The first step at which this many squares are marked. */
  | { to: "level"; level: number }
  /** Just after the latest mark, at or before the current step, for which `when` held. */
  | { to: "marked"; when: Condition[] }
  /** The first step of the innermost call. */
  | { to: "call-start" }
  /** Where these moves lead, taken in turn from step 0. */
  | { to: "route"; moves: Move[] };

/** `times` takes that many steps or moves forwards at once, for a fast Play. */
export type Move = { by: Stride; back?: boolean; times?: number } | Place;

export type Breakpoint =
  /** Stops before the line runs: every time, on its `nth` hit, or when a condition holds. */
  | { kind: "line"; line: number; nth?: number; when?: Condition }
  /** Stops just after a mark or unmark for which `when` held: a puzzle's way to name `square`. */
  | { kind: "watch"; square: { x: number; y: number }; when: Condition[] };

/** What can cut a move short: a breakpoint, or a statement such as `debugger;` in the source. */
export type Interruption = Breakpoint | { kind: "statement" };
