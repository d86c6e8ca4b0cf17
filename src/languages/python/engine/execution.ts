/*
 * Executions share one interpreter. The one that is asked to run or to show itself moves into the
 * heap, and the one that was there first takes a patch of it. Counts and output are kept outside,
 * so a tally needs no move.
 */
import type {
  Checkpoint,
  Execution,
  Extent,
  Tally,
  Tracepoint,
} from "../../../runtime/execution.ts";
import type { Counters, Moment, Outcome } from "../../../runtime/moment.ts";
import type { ProgramInfo, StopTags } from "../../../runtime/program.ts";
import { DEPTH, MATCHES, SLEPT, STATUS } from "./codes.ts";
import type { Patch } from "./heap.ts";
import type { Tenant } from "./interpreter.ts";
import { AT_START, type Counts, meter, register, setRegister, WATCHED } from "./meter.ts";
import { readReport, type Seen } from "./moment.ts";
import { flagsOf, type Loaded, taggedInfo } from "./program.ts";
import { copyWorld, newWorld, type Surroundings, system, type World } from "./system.ts";

/** The clock is the count of steps, at about the speed of plain Python. */
const STEPS_PER_MILLISECOND = 20_000;

interface State {
  step: number;
  counts: Counts;
  hits: Float64Array<ArrayBuffer>;
  world: World;
  hasEnded: boolean;
  /** An ending that Python itself does not know of. After a crash the heap cannot be read. */
  cutShort?: { outcome: Outcome; crashed: boolean };
}

interface Saved extends Checkpoint {
  state: State;
  patch: Patch | undefined;
}

function copyOf(state: State): State {
  const { counts, hits, world } = state;
  return { ...state, counts: { ...counts }, hits: hits.slice(), world: copyWorld(world) };
}

export type Setting = Pick<Surroundings, "listener" | "input" | "epoch">;

export class PythonRun implements Execution, Tenant {
  readonly info: ProgramInfo;
  readonly #program: Loaded;
  readonly #setting: Setting;
  readonly #flags: Uint8Array<ArrayBuffer>;
  #state: State;
  /** How the heap differs from the program's image, unless it has run since. */
  #patch: Patch | undefined;
  #hasRun = false;
  #isInHeap = false;
  #tally: Tally | undefined;

  constructor(program: Loaded, setting: Setting, tags: StopTags = {}) {
    this.info = taggedInfo(program.info, tags);
    this.#program = program;
    this.#setting = setting;
    this.#flags = flagsOf(program, tags);
    const hits = new Float64Array(this.info.stops.length);
    this.#state = { step: 0, counts: { ...AT_START }, hits, world: newWorld(), hasEnded: false };
    this.#advance(0, this.#flags);
    this.#state.step = 0;
  }

  get step(): number {
    return this.#state.step;
  }

  get depth(): number {
    return this.#state.counts.depth;
  }

  get stop(): number {
    return this.#state.hasEnded ? -1 : this.#state.counts.stop;
  }

  run(steps: number, tracepoints: readonly Tracepoint[] = []): Extent {
    const { depth } = this;
    const level = this.#level();
    if (steps === 0 || this.stop < 0) {
      return { lowDepth: depth, highDepth: depth, lowLevel: level, highLevel: level, matches: 0 };
    }
    const { hits } = this.#state;
    const unconditional = (): number =>
      tracepoints.reduce((sum, { stop, when }) => sum + (when.length ? 0 : hits[stop]), 0);
    const before = unconditional();
    const watched = tracepoints.filter(({ when }) => when.length > 0);
    this.#advance(steps - 1, this.#watch(watched));
    return {
      lowDepth: Math.min(meter.lowDepth, this.depth),
      highDepth: Math.max(meter.highDepth, this.depth),
      lowLevel: meter.lowLevel,
      highLevel: meter.highLevel,
      matches: unconditional() - before + (watched.length > 0 ? register(MATCHES) : 0),
    };
  }

  tally(): Tally {
    this.#tally ??= { ...this.#counters(), hits: this.#state.hits.slice() };
    return this.#tally;
  }

  moment(frames: number): Moment {
    const { step, world, cutShort } = this.#state;
    const hits: Record<number, number> = {};
    for (const [line, stop] of this.#program.firstStops) hits[line] = this.#state.hits[stop];
    const seen = cutShort?.crashed ? { stack: [], outer: {} } : this.#look(frames);
    return {
      ...seen,
      ...(cutShort && { outcome: cutShort.outcome }),
      step,
      depth: this.depth,
      level: this.#level(),
      counters: this.#counters(),
      hits,
      output: { lines: world.output.lines.slice(), total: world.output.total },
    };
  }

  checkpoint(): Saved {
    this.#takePatch();
    const state = copyOf(this.#state);
    const patch = this.#patch;
    const heap = patch ? patch.words.byteLength + patch.starts.byteLength : 0;
    const text = state.world.output.lines.reduce((sum, line) => sum + line.length + 8, 0);
    const bytes = heap + text + state.hits.byteLength;
    return { step: this.step, bytes, scanned: patch?.scanned, state, patch };
  }

  restore(checkpoint: Checkpoint): void {
    const { state, patch } = checkpoint as Saved;
    this.#state = copyOf(state);
    this.#patch = patch;
    this.#hasRun = this.#isInHeap = false;
    this.#tally = undefined;
  }

  vacate(): void {
    this.#takePatch();
    this.#isInHeap = false;
  }

  #takePatch(): void {
    const { interpreter, image } = this.#program;
    if (this.#hasRun) this.#patch = interpreter.heap.patch(image);
    this.#hasRun = false;
  }

  #moveIn(): void {
    if (this.#isInHeap) return;
    const { interpreter, image } = this.#program;
    interpreter.admit(this);
    interpreter.heap.restore(image, this.#patch);
    this.#isInHeap = true;
  }

  #look(frames: number): Seen {
    this.#moveIn();
    // The call that passed the limit of frames is not shown.
    const skipped = this.#state.cutShort ? 1 : 0;
    const json = this.#program.interpreter.ask("moment", String(Math.max(frames, 1) + skipped));
    const seen = readReport(json, this.info, this.stop);
    return { ...seen, stack: seen.stack.slice(skipped, frames + skipped) };
  }

  #level(): number {
    return this.#state.counts.marks - this.#state.counts.unmarks;
  }

  #counters(): Counters {
    const { calls, marks, unmarks, deadEnds, solutions } = this.#state.counts;
    return { calls, marks, unmarks, deadEnds, solutions };
  }

  /** Gives the flags with which to run. */
  #watch(tracepoints: Tracepoint[]): Uint8Array<ArrayBuffer> {
    if (tracepoints.length === 0) return this.#flags;
    this.#moveIn();
    const flags = this.#flags.slice();
    const conditions = tracepoints.map(({ stop, when }) => {
      flags[stop] |= WATCHED;
      return [stop, when.map(({ variable, is, value }) => [variable, is, value])];
    });
    this.#program.interpreter.ask("watch", JSON.stringify(conditions));
    setRegister(MATCHES, 0);
    return flags;
  }

  /** Leaves the current stop, passes at most `budget` more, and pauses at the next. */
  #advance(budget: number, flags: Uint8Array<ArrayBuffer>): void {
    this.#moveIn();
    const state = this.#state;
    const { counts, hits, world } = state;
    const reached = (): number => state.step + 1 + budget - meter.budget;
    const elapsed = (): number => reached() / STEPS_PER_MILLISECOND + register(SLEPT);
    system.surroundings = { ...this.#setting, world, elapsed };
    Object.assign(meter, counts, { hits, flags, budget, nesting: 0, overflowed: false });
    meter.dip = meter.lowDepth = meter.highDepth = counts.depth;
    meter.lowLevel = meter.highLevel = this.#level();
    this.#hasRun = true;
    this.#tally = undefined;

    const line = (): number => this.info.stops[meter.stop].line;
    try {
      this.#program.interpreter.advance();
      if (register(STATUS)) meter.depth = register(DEPTH);
      if (meter.overflowed) {
        state.cutShort = { outcome: { kind: "overflow", line: line() }, crashed: false };
      }
    } catch (error) {
      meter.depth = 0;
      state.cutShort = { outcome: crashOutcome(error, line()), crashed: true };
    }
    state.hasEnded = state.cutShort !== undefined || register(STATUS) !== 0;
    state.step = reached();
    for (const key in counts) Reflect.set(counts, key, meter[key as keyof Counts]);
  }
}

/** Recursion through C code fills the host's stack, and `os._exit` ends the interpreter. */
function crashOutcome(error: unknown, line: number): Outcome {
  const { name, message } = error as Error;
  return /RangeError|InternalError/.test(name)
    ? { kind: "overflow", line, message: "RecursionError: maximum recursion depth exceeded" }
    : { kind: "threw", line, message: `Python stopped: ${message}` };
}
