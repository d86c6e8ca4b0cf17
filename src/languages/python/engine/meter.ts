/*
 * Counts steps, hits, calls and marks for the execution that is running. Python calls `probe` at
 * every stop, in place of testing an object for truth. It answers no unless the budget has run out
 * or it needs to know something, and Python then reports `DEPART` when it moves on.
 */
import { MAX_DEPTH } from "../../../runtime/execution.ts";
import * as codes from "./codes.ts";
import type { Emscripten } from "./emscripten.ts";

/** What is to be done at a stop, as bits. */
export const ENTERS = 1;
export const EXITS = 2;
export const WATCHED = 4;
export const TAGGED = { mark: 8, unmark: 16, solution: 32, success: 64 };

const { mark: MARK, unmark: UNMARK, solution: SOLUTION, success: SUCCESS } = TAGGED;
const { FIRST_STOP } = codes;
/** Where an `int` keeps its first digit, in words. */
const DIGIT = 3;

/** What a checkpoint copies of the meter, besides its hits. */
export const AT_START = {
  stop: 0,
  depth: 1,
  calls: 1,
  marks: 0,
  unmarks: 0,
  deadEnds: 0,
  solutions: 0,
  /** A mark came last, so an unmark now would be a dead end. */
  advancing: false,
};

export type Counts = typeof AT_START;

export const meter = {
  ...AT_START,
  hits: new Float64Array(),
  flags: new Uint8Array(),
  /** How many more stops may be passed. */
  budget: 0,
  /** How many calls from built-ins are in progress. Their stops are not steps. */
  nesting: 0,
  /** The stack passed its limit of frames. */
  overflowed: false,
  /** The lowest depth since the last stop. An uncaught error keeps its stack, and never adds it. */
  dip: 0,
  lowDepth: 0,
  highDepth: 0,
  lowLevel: 0,
  highLevel: 0,
};

let emscripten: Emscripten;
let memory = new Int32Array();
let registers = 0;

export function attach(module: Emscripten, address: number): void {
  emscripten = module;
  memory = module.HEAP32;
  registers = address / 4;
}

export function register(index: number): number {
  return emscripten.HEAP32[registers + index];
}

export function setRegister(index: number, value: number): void {
  emscripten.HEAP32[registers + index] = value;
}

function request(what: number): number {
  memory[registers + codes.REQUEST] = what;
  memory[registers + codes.STOP] = meter.stop;
  return 1;
}

function rise(frames = 1): void {
  if (meter.dip < meter.lowDepth) meter.lowDepth = meter.dip;
  meter.depth += frames;
  if (meter.depth > meter.highDepth && meter.nesting === 0) meter.highDepth = meter.depth;
}

function fall(frames = 1): void {
  meter.depth -= frames;
  if (meter.depth < meter.dip) meter.dip = meter.depth;
}

/** Gives 1 if the call may not begin. */
function enter(): number {
  const limit = memory[registers + codes.LIMIT];
  if (meter.depth < limit && meter.depth < MAX_DEPTH) {
    meter.calls++;
    rise();
    return 0;
  }
  meter.overflowed = meter.depth < limit && meter.nesting === 0;
  if (meter.overflowed) return request(codes.PAUSE);
  // The call leaves again as the error passes through it.
  meter.depth++;
  return request(codes.OVERFLOW);
}

function depart(stop: number, flags: number, isTrue: boolean): void {
  meter.hits[stop]++;
  if (flags & EXITS) fall();
  if (flags < MARK) return;
  if (flags & MARK) {
    meter.highLevel = Math.max(meter.highLevel, ++meter.marks - meter.unmarks);
    meter.advancing = true;
  }
  if (flags & UNMARK) {
    meter.lowLevel = Math.min(meter.lowLevel, meter.marks - ++meter.unmarks);
    if (meter.advancing) meter.deadEnds++;
    meter.advancing = false;
  }
  if (flags & SOLUTION || (flags & SUCCESS && isTrue)) {
    meter.solutions++;
    meter.advancing = false;
  }
}

function signal(code: number): number {
  if (code === codes.ENTER) return enter();
  if (code === codes.LEAVE) fall();
  else if (code === codes.RESUME) rise();
  else if (code === codes.SHIFT) {
    const frames = memory[registers + codes.WAITING];
    memory[registers + codes.DEPTH] = meter.depth;
    if (frames > 0) rise(frames);
    else fall(-frames);
  } else if (code === codes.DEPART) {
    depart(meter.stop, meter.flags[meter.stop], memory[registers + codes.IS_TRUE] !== 0);
  } else meter.nesting += code === codes.BEGIN_ATOMIC ? 1 : -1;
  return 0;
}

export function probe(address: number): number {
  // Growing the memory empties every view of it.
  if (memory.length === 0) memory = emscripten.HEAP32;
  const code = memory[(address >> 2) + DIGIT];
  if (code < FIRST_STOP) return signal(code);

  const stop = (code - FIRST_STOP) >> 1;
  const flags = meter.flags[stop];
  if (flags & ENTERS && enter()) return 1;
  if (meter.dip < meter.lowDepth) meter.lowDepth = meter.dip;
  meter.stop = stop;
  if (meter.nesting === 0) {
    if (meter.budget === 0) return request(codes.PAUSE);
    meter.budget--;
  }
  if (flags & WATCHED || (flags & SUCCESS && code & 1)) return request(codes.ASK);
  depart(stop, flags, false);
  return 0;
}
