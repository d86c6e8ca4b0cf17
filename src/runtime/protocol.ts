import type { Branches, BranchesQuestion } from "./branch.ts";
import type { Explanation, Guide } from "./explanation.ts";
import type { View } from "./moment.ts";
import type { Breakpoint, Move } from "./move.ts";

export type { Branch, Branches } from "./branch.ts";

/** Names one run. Its parts are JSON. */
export interface Run {
  program: string;
  input: unknown;
  /** What was learnt of its search. It changes what is counted, and no step. */
  guide?: Guide;
}

export interface Arrival {
  view: View;
  /** Index of the breakpoint that cut the move short. One past the last is a statement in the source. */
  breakpoint?: number;
}

/** One slice of the timeline, from `step` up to the next column's. */
export interface Column {
  step: number;
  /** The level, or the stack's depth for a program with no `@mark` line. */
  low: number;
  high: number;
  /** Solutions reported in the slice. */
  solutions: number;
}

export interface Profile {
  /** In order, of unequal widths. With at most `columns` steps in range, one exact column a step. */
  columns: Column[];
  to: number;
}

/**
 * The worker keeps no position for its caller: each question says where it starts. So an answer
 * can be dropped, and a lost worker replaced, with nothing to put right.
 */
export interface Questions {
  /** The reader's own move. Reports views on the way when it takes long. */
  travel: { ask: { from: number; move: Move; breakpoints: Breakpoint[] }; answer: Arrival };
  /** Where a move would land, worked out on a second execution. */
  peek: { ask: { from: number; move: Move }; answer: View };
  /** `rough` answers at once from history, with no replay, and may give fewer columns. */
  profile: { ask: { from: number; to: number; columns: number; rough?: boolean }; answer: Profile };
  branches: { ask: BranchesQuestion; answer: Branches };
  /** Rehearses the run, whose text is `lines`. Only a worker that runs a reader's code answers it. */
  explain: { ask: { lines: string[] }; answer: Explanation };
}

export type Topic = keyof Questions;
export type Question<T extends Topic = Topic> = { [K in T]: { topic: K } & Questions[K]["ask"] }[T];
export type Answer<T extends Topic = Topic> = Questions[T]["answer"];

export type Request =
  { type: "ask"; id: number; run: Run; question: Question } | { type: "cancel"; id: number };

export type Reply =
  | { type: "progress"; id: number; view: View }
  | { type: "answer"; id: number; answer: Answer }
  /** Acknowledges every `cancel`, so that silence shows a worker to be stuck. */
  | { type: "cancelled"; id: number }
  | { type: "error"; id: number; message: string };
