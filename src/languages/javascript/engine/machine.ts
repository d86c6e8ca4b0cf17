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
import {
  BUDGET,
  DEPTH_LIMIT,
  ENTRY,
  FIRST_TAIL,
  type Program,
  type SavedFrame,
  type ScopeObject,
} from "./compiled.ts";

export const MAX_DEPTH = 10_000;
export const NATIVE_DEPTH = 250;

export const registers = new Int32Array(3);
/** Calls, then dead ends. */
export const totals = new Float64Array(2);

/** What a run carries besides its stack. Snapshots copy it. */
export interface World {
  outermost?: ScopeObject;
  output: { lines: string[]; total: number };
}

export const machine = {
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
  const { routines, sites } = machine.program;
  let budget = steps;
  for (let frame = stack.pop(); frame; frame = stack.pop()) {
    const depth = frame[1];
    machine.ceiling = Math.min(depth + NATIVE_DEPTH, MAX_DEPTH);
    registers[DEPTH_LIMIT] = machine.ceiling;
    if (machine.nesting === 0) {
      machine.lowDepth = Math.min(machine.lowDepth, depth);
      registers[DEPTH_LIMIT] = Math.min(machine.ceiling, machine.highDepth);
    }
    const result = routines[sites[frame[0]].routine].resume(frame, budget);
    if (registers[BUDGET] >= 0) {
      machine.value = result;
    } else {
      const status = collect(stack);
      if (status) return status;
    }
    budget = registers[BUDGET];
  }
  return "returned";
}

/** Moves the frames that have just unwound onto `stack`. Gives no status if the run can go on. */
export function collect(stack: SavedFrame[]): Status | undefined {
  const { unwound, program } = machine;
  for (let frame = unwound.pop(); frame; frame = unwound.pop()) stack.push(frame);
  registers[BUDGET] = machine.spare;
  machine.spare = 0;

  if (stack[stack.length - 1][1] > MAX_DEPTH) {
    while (stack[stack.length - 1][1] > MAX_DEPTH) stack.pop();
    totals[0]--;
    return "overflow";
  }
  if (!machine.throwing) return registers[BUDGET] === 0 ? "paused" : undefined;

  let handler = stack.length - 2;
  while (handler >= 0 && !program.sites[stack[handler][0]].guarded) handler--;
  if (handler < 0) return "threw";
  stack.length = handler + 1;
  return undefined;
}

/** `budget` is negative if it has run out, here or in a callee. */
export function save(frame: SavedFrame, budget: number): void {
  if (budget > 0) machine.spare += budget;
  machine.unwound.push(frame.fill(undefined, machine.program.sites[frame[0]].size));
  registers[BUDGET] = -1;
}

/** Called by a function that is deeper than its register allows. Gives the budget to go on with. */
export function deeper(depth: number, budget: number): number {
  if (machine.nesting === 0 && depth <= MAX_DEPTH) {
    machine.highDepth = Math.max(machine.highDepth, depth);
  }
  if (depth > machine.ceiling) {
    machine.spare += budget;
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
  machine.faultLine ||= machine.program.sites[site].line;
  machine.value = error;
  machine.asking = false;
  machine.throwing = true;
}

/** The result of the call that a resumed frame was waiting for. */
export function received(): unknown {
  if (!machine.throwing) return machine.value;
  machine.throwing = false;
  throw machine.value;
}

export function outermost(scope: ScopeObject): void {
  machine.world.outermost = scope;
}

export function mark(): void {
  if (++machine.level > machine.highLevel) machine.highLevel = machine.level;
  machine.advancing = true;
}

export function unmark(): void {
  if (--machine.level < machine.lowLevel) machine.lowLevel = machine.level;
  if (machine.advancing) totals[1]++;
  machine.advancing = false;
}

export function solution(): void {
  machine.advancing = false;
}
