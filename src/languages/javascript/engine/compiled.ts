import type { ProgramInfo } from "../../../runtime/program.ts";
import type { Prepared } from "../../language.ts";

/** Cells of `registers`, which compiled code reads and writes by number. */
export const BUDGET = 0;
export const DEPTH_LIMIT = 1;
export const WATCHING = 2;

/** Cells of `tails`: one that nothing reads, one for entering a call, and then one for each stop. */
export const NO_TAIL = 0;
export const ENTRY = 1;
export const FIRST_TAIL = 2;

/** The variables of one scope that closures share. A variable `x` has a field such as `x$3_`. */
export interface ScopeObject {
  $up: ScopeObject | undefined;
  [field: string]: unknown;
}

/** A paused call: where it stands, its depth, its closure's scope, and then all its locals. */
export type SavedFrame = [site: number, depth: number, scope: ScopeObject, ...locals: unknown[]];

/** The slot in which a generator's frame holds its activation. */
export const ACTIVATION = 3;

export type Resumption = "next" | "throw" | "return";

/** One call of a generator function. It has finished once it is neither running nor has a frame. */
export interface Activation {
  routine: number;
  /** Present while it is suspended. */
  frame: SavedFrame | undefined;
  running: boolean;
  /** Generators are numbered from 1 as they first run. */
  id: number;
  /** How often it has been resumed, the first time included. */
  resumptions: number;
  /** The method that last resumed it, and its argument. */
  by: Resumption;
  sent: unknown;
}

/** The fast form of a function. It leaves what remains of `budget` in its register. */
export interface CompiledFunction {
  (scope: unknown, self: unknown, depth: number, budget: number, ...args: unknown[]): unknown;
  /** Makes the function value that pairs this code with a scope. */
  make?(scope: unknown): object;
  /** Where the function lies in the program's text. */
  range?: [start: number, end: number];
}

export interface Routine {
  name: string;
  params: string[];
  /** Set-up code has no stops and does not appear on the stack. */
  hidden?: boolean;
  generator?: boolean;
  resume(frame: SavedFrame, budget: number): unknown;
}

export interface Location {
  name: string;
  /** Its slot in the frame or, if it has a `field`, the slot of its scope object. */
  slot: number;
  field?: string;
  /** It is in view from this position in the source. */
  ready: number;
}

/** A scope of the source. The outermost of a function has the parent -1. */
export interface Block {
  parent: number;
  variables: Location[];
}

/** A point at which a frame can be saved: a stop, a call, or code that may throw. */
export interface Site {
  routine: number;
  line: number;
  /** The stop that the frame shows, or -1 where its statement has none. */
  stop: number;
  block: number;
  /** How far the source has run. */
  position: number;
  /** Slots from here on hold nothing that will be read again. */
  size: number;
  /** The site is inside a `try`. */
  guarded?: boolean;
  /** The slots of the cursors of the `for…of` loops around it. */
  cursors?: number[];
  /** The slot of the value that is being returned. */
  returning?: number;
}

/** The cursor of a `for…of` loop. */
export interface Closable {
  /** Whether leaving the loop now would call a `return` method. */
  needsClosing(): boolean;
  /** Closes the loop for an error on its way out, which outranks any that closing throws. */
  abandon(): void;
}

/** What the compiler's output evaluates to. All executions of a program share one. */
export interface Program {
  info: ProgramInfo;
  main: CompiledFunction;
  routines: Routine[];
  blocks: Block[];
  /** Numbered from 1. */
  sites: Site[];
  /** By stop: the site at which it pauses. */
  stopSites: number[];
  /** The stops whose hits are added up to give a counter. */
  counted: [stop: number, counter: "marks" | "unmarks" | "solutions"][];
  /** The site of the hidden frame in which a built-in waits for a generator. It has no line. */
  walkSite: number;
  /** By stop, for the execution that is running. */
  hits: Float64Array;
  /** How often a straight run of stops ended at each. These are not in `hits` yet. */
  tails: Float64Array;
  /** By stop: the cell of `tails` for what comes before it in such a run. */
  follows: number[];
  /** By stop: whether a tracepoint with conditions is set there. */
  watched: Uint8Array;
  listing: boolean;
  /** The reader's JavaScript, from which a function's `toString` is cut. */
  text: string;
}

/** Fills a shared variable until its declaration has run. */
export const UNSET = Symbol("unset");

/** The name that the source gave to a field of a scope object. */
export function nameOfField(field: string): string {
  return field.slice(0, field.lastIndexOf("$"));
}

/** A reader's program, ready for `load`. Plain data. */
export interface Compiled extends Prepared {
  /** A function expression that takes the engine's support and gives a `Program`. */
  code: string;
  /** What its clock reads at step 0. */
  epoch: number;
}
