import type { Counters, View } from "../runtime/moment.ts";
import type { Breakpoint, Interruption, Move, Place } from "../runtime/move.ts";
import type { Answer, Question, Topic } from "../runtime/protocol.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Setup } from "./puzzle.ts";

export type Mode = "loading" | "paused" | "playing" | "running" | "finished" | "failed";

export interface Pace {
  /** `Infinity` is flat out. */
  perSecond: number;
  by: "move" | "step";
}

export type { Arrangement };

/** Where in a run a link points. */
export interface Bookmark {
  /** `Infinity` for the last step. */
  step: number;
  /** How far the timeline goes, if further. */
  seen: number;
  breakpoints: Breakpoint[];
  arrangement: Arrangement;
}

/** Where Restart goes. A change of options moves it to their step 0, unless it is `fixed`. */
export interface Home {
  setup: Setup;
  step: number;
  fixed?: boolean;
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
  | ({ type: "open"; setup: Setup; at?: Move[]; home?: Home; fresh?: boolean } & Partial<Bookmark>)
  | { type: "arrange"; arrangement: Arrangement }
  | { type: "breakpoints"; breakpoints: Breakpoint[] }
  | { type: "pace"; pace: Pace }
  /** Play waits while the debugger is off screen or its tab is hidden. */
  | { type: "visible"; visible: boolean }
  /** After a fault: a new worker, at the same step. */
  | { type: "resume" };

/** The furthest step that the reader has seen of this run: where the timeline ends. */
export interface Furthest {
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
  furthest: Furthest;
  /** The move under way while running. */
  pending?: Move;
  breakpoints: Breakpoint[];
  /** The breakpoint that stopped the last command. */
  stoppedAt?: Interruption;
  /** The place that the last command asked for, if the run turned out not to have it. */
  missed?: Place;
  home: Home;
  arrangement: Arrangement;
  pace: Pace;
  /** How many commands Undo and Redo can take back and repeat. */
  undos: number;
  redos: number;
  /** Why the mode is `failed`. */
  fault?: string;
  send(command: Command): void;
  /** Asks the worker about this run without moving. Rejects on abort and on a fault. */
  ask<T extends Topic>(question: Question<T>, signal: AbortSignal): Promise<Answer<T>>;
}
