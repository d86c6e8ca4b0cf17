import type { Counters, View } from "../runtime/moment.ts";
import type { Breakpoint, Move } from "../runtime/move.ts";
import type { Answer, Question, Topic } from "../runtime/protocol.ts";
import type { Setup } from "./puzzle.ts";

export type Mode = "loading" | "paused" | "playing" | "running" | "finished" | "failed";

export interface Pace {
  /** `Infinity` is flat out. */
  perSecond: number;
  by: "move" | "step";
}

/** All that the controls can tell the machine. */
export type Command =
  | { type: "travel"; move: Move }
  /** Whole search: runs ahead to the end and leaves the reader where they are. */
  | { type: "explore" }
  /** One position of a drag. Only the latest is served, and the whole drag is one command. */
  | { type: "scrub"; step: number }
  | { type: "release" }
  | { type: "play" }
  /** Pause and Stop. */
  | { type: "stop" }
  | { type: "restart" }
  | { type: "undo" }
  | { type: "redo" }
  /**
   * Another program or other options, at step 0 unless told by `step` or a route. Undo takes it
   * back, unless it is `fresh`, as the first thing that a page shows is.
   */
  | {
      type: "open";
      setup: Setup;
      step?: number;
      at?: Move[];
      breakpoints?: Breakpoint[];
      fresh?: boolean;
    }
  | { type: "breakpoints"; breakpoints: Breakpoint[] }
  | { type: "pace"; pace: Pace }
  /** Play waits while the debugger is off screen or its tab is hidden. */
  | { type: "visible"; visible: boolean }
  /** After a fault: a new worker, at the same step. */
  | { type: "resume" };

/** The furthest step that the reader has seen of this run: where the timeline ends. */
export interface Reach {
  step: number;
  counters: Counters;
  /** Whether that is the last step, so that its counters are totals. */
  complete: boolean;
}

/** One debugger's machine as panels see it. */
export interface Session {
  mode: Mode;
  /** `setup` and `view` always belong together, also while another setup is loading. */
  setup: Setup;
  view: View;
  reach: Reach;
  /** The move under way while running. */
  pending?: Move;
  breakpoints: Breakpoint[];
  /** The breakpoint that stopped the last command. */
  stoppedAt?: Breakpoint;
  pace: Pace;
  /** How many commands Undo and Redo can take back and repeat. */
  undos: number;
  redos: number;
  /** Why the mode is `failed`. */
  fault?: string;
  send(command: Command): void;
  /** Asks the solver about this run without moving. Rejects on abort and on a fault. */
  ask<T extends Topic>(question: Question<T>, signal: AbortSignal): Promise<Answer<T>>;
}
