/**
 * Compiled functions call each other natively and pass a budget of steps along. When it runs out,
 * each call saves its frame and returns, leaving a negative budget to tell its caller to do the
 * same. `drive` then resumes the saved frames one at a time, innermost first. A throw and a deep
 * native stack unwind in just that way, which keeps the stack of an uncaught error and lets
 * recursion go deeper than the host allows.
 *
 * The state here belongs to whichever execution is running. It is in module constants because an
 * optimising compiler turns those into fixed addresses.
 */
import { MAX_DEPTH } from "../../../runtime/execution.ts";
import type { Output } from "../../output.ts";
import {
  ACTIVATION,
  type Activation,
  BUDGET,
  type Closable,
  DEPTH_LIMIT,
  ENTRY,
  FIRST_TAIL,
  type Program,
  type SavedFrame,
  type ScopeObject,
} from "./compiled.ts";

export const NATIVE_DEPTH = 250;

// A small typed array has a fixed address only if it is given a buffer.
export const registers = new Int32Array(new ArrayBuffer(12));
/** Calls, dead ends and successes. */
export const totals = new Float64Array(new ArrayBuffer(24));

/** What a run carries besides its stack. Checkpoints copy it. */
export interface World {
  outermost?: ScopeObject;
  output: Output;
  /** How many generators have begun to run. */
  generators: number;
}

export const vm = {
  program: undefined as unknown as Program,
  world: undefined as unknown as World,
  unwound: [] as SavedFrame[],
  /** The budget that was left when the stack began to unwind for some other reason. */
  spare: 0,
  /** What the next resumed frame gets from its callee: a result, or an error if `throwing`. */
  value: undefined as unknown,
  throwing: false,
  /** Where the error in flight was first thrown, or 0. */
  faultLine: 0,
  /** An accessor that is reached now is to offer itself in `value`, and not to run. */
  asking: false,
  /** How many calls from built-ins are in progress. */
  nesting: 0,
  ceiling: 0,
  lowDepth: 0,
  highDepth: 0,
  level: 0,
  lowLevel: 0,
  highLevel: 0,
  /** A mark came last, so an unmark now would be a dead end. */
  advancing: false,
};

export type Status = "paused" | "returned" | "threw" | "overflow";

/** Runs `stack` until the budget, left in its register, is spent or the outermost call ends. */
export function drive(stack: SavedFrame[], steps: number): Status {
  const { routines, sites } = vm.program;
  let budget = steps;
  for (let frame = stack.pop(); frame; frame = stack.pop()) {
    const depth = frame[1];
    vm.ceiling = Math.min(depth + NATIVE_DEPTH, MAX_DEPTH);
    registers[DEPTH_LIMIT] = vm.ceiling;
    if (vm.nesting === 0) {
      vm.lowDepth = Math.min(vm.lowDepth, depth);
      registers[DEPTH_LIMIT] = Math.min(vm.ceiling, vm.highDepth);
    }
    const result = routines[sites[frame[0]].routine].resume(frame, budget);
    if (registers[BUDGET] >= 0) {
      vm.value = result;
    } else {
      const status = collect(stack);
      if (status) return status;
    }
    budget = registers[BUDGET];
  }
  return "returned";
}

/** Whether an error that reaches this frame makes any of the program's code run. */
function handles(frame: SavedFrame): boolean {
  const { guarded, cursors = [] } = vm.program.sites[frame[0]];
  return guarded || cursors.some((slot) => (frame[slot] as Closable | undefined)?.needsClosing());
}

/** Takes off the frames that an error leaves without resuming them, down to `length`. */
export function discard(stack: SavedFrame[], length: number): void {
  const { routines, sites } = vm.program;
  // The innermost frame has closed its own loops.
  for (let isInnermost = true; stack.length > length; isInnermost = false) {
    const frame = stack.pop() as SavedFrame;
    const { routine, cursors = [] } = sites[frame[0]];
    if (routines[routine].generator) (frame[ACTIVATION] as Activation).running = false;
    if (isInnermost) continue;
    for (const slot of cursors) (frame[slot] as Closable | undefined)?.abandon();
  }
}

/** Moves the frames that have just unwound onto `stack`. Gives no status if the run can go on. */
export function collect(stack: SavedFrame[]): Status | undefined {
  const { unwound } = vm;
  const { sites, stopSites, walkSite } = vm.program;
  for (let frame = unwound.pop(); frame; frame = unwound.pop()) stack.push(frame);
  registers[BUDGET] = vm.spare;
  vm.spare = 0;

  const [site, depth] = stack[stack.length - 1];
  if (depth > MAX_DEPTH) {
    stack.length = stack.findLastIndex(([at, deep]) => deep <= MAX_DEPTH && at !== walkSite) + 1;
    totals[0]--;
    return "overflow";
  }
  if (!vm.throwing) {
    return registers[BUDGET] === 0 && stopSites[sites[site].stop] === site ? "paused" : undefined;
  }

  const blamed = stack.findLast(([at]) => at !== walkSite);
  if (blamed) vm.faultLine ||= sites[blamed[0]].line;
  let handler = stack.length - 2;
  while (handler >= 0 && !handles(stack[handler])) handler--;
  if (handler < 0) return "threw";
  discard(stack, handler + 1);
  return undefined;
}

/** `budget` is negative if it has run out, here or in a callee. */
export function save(frame: SavedFrame, budget: number): void {
  if (budget > 0) vm.spare += budget;
  vm.unwound.push(frame.fill(undefined, vm.program.sites[frame[0]].size));
  registers[BUDGET] = -1;
}

/** Called by a function that is deeper than its register allows. Gives the budget to go on with. */
export function deeper(depth: number, budget: number): number {
  if (vm.nesting === 0 && depth <= MAX_DEPTH) {
    vm.highDepth = Math.max(vm.highDepth, depth);
  }
  if (depth > vm.ceiling) {
    vm.spare += budget;
    return 0;
  }
  registers[DEPTH_LIMIT] = depth;
  return budget;
}

/** Adds what the fast forms have counted to the hits and the calls. */
export function settle({ hits, tails, follows }: Program): void {
  for (let stop = follows.length - 1; stop >= 0; stop--) {
    hits[stop] += tails[FIRST_TAIL + stop];
    tails[follows[stop]] += tails[FIRST_TAIL + stop];
  }
  totals[0] += tails[ENTRY];
}

/** Called by a function that an error is leaving, before it saves its frame. */
export function threw(error: unknown, site: number): void {
  vm.faultLine ||= vm.program.sites[site].line;
  vm.value = error;
  vm.asking = false;
  vm.throwing = true;
}

/** The result of the call that a resumed frame was waiting for. */
export function received(): unknown {
  if (!vm.throwing) return vm.value;
  vm.throwing = false;
  throw vm.value;
}

export function outermost(scope: ScopeObject): void {
  vm.world.outermost = scope;
}

export function mark(): void {
  if (++vm.level > vm.highLevel) vm.highLevel = vm.level;
  vm.advancing = true;
}

export function unmark(): void {
  if (--vm.level < vm.lowLevel) vm.lowLevel = vm.level;
  if (vm.advancing) totals[1]++;
  vm.advancing = false;
}

export function solution(): void {
  vm.advancing = false;
}

export function success(returned: unknown): void {
  if (!returned) return;
  totals[2]++;
  solution();
}
