import type {
  Checkpoint,
  Execution,
  Extent,
  Tally,
  Tracepoint,
} from "../../../runtime/execution.ts";
import type { Counters, Moment } from "../../../runtime/moment.ts";
import type { ProgramInfo } from "../../../runtime/program.ts";
import { BUDGET, DEPTH_LIMIT, type Program, type SavedFrame } from "./compiled.ts";
import { type FrozenGraph, freeze, sharedBytes } from "./copy/graph.ts";
import { type Packed, pack, unpack } from "./copy/packed.ts";
import type { Spares } from "./copy/plan.ts";
import type { BuiltInChanges } from "./host/changes.ts";
import type { MemoryLimit } from "./memory/limit.ts";
import { describeState, type State } from "./moment.ts";
import { countMatches, setTracepoints } from "./tracepoints.ts";
import { collect, drive, registers, settle, threw, totals, vm, type World } from "./vm.ts";

const HOST_STACK_LIMIT = Error.stackTraceLimit;
/** What it takes to see that no built-in has changed, in bytes copied. */
const BUILT_IN_BYTES = 15_000;

interface Saved extends Checkpoint {
  graph: FrozenGraph<Packed>;
  hits: Float64Array;
}

function shares(this: Saved, other: Checkpoint): number {
  return sharedBytes(this.graph, (other as Saved).graph);
}

/** What a reader's program is watched for, and a listing need not be. */
export interface Guards {
  changes?: BuiltInChanges;
  memory?: MemoryLimit;
}

/** Starts `program`, and pauses it at step 0. */
export function execute(
  program: Program,
  world: World,
  input: unknown,
  guards: Guards = {},
): Execution {
  return new CompiledRun(program, world, input, guards);
}

class CompiledRun implements Execution {
  readonly info: ProgramInfo;
  readonly #program: Program;
  readonly #hits: Float64Array;
  /** The first stop of each line. */
  readonly #lineStops = new Map<number, number>();
  readonly #spares: Spares = new WeakMap();
  readonly #changes: BuiltInChanges | undefined;
  readonly #memory: MemoryLimit | undefined;
  #state: State;
  /** That of the checkpoint last taken or restored. */
  #graph: FrozenGraph<Packed> | undefined;
  /** One slice's last tally is the next one's first. */
  #tally: Tally | undefined;

  constructor(program: Program, world: World, input: unknown, { changes, memory }: Guards) {
    this.#memory = memory;
    this.#changes = changes;
    this.info = program.info;
    this.#program = program;
    this.#hits = new Float64Array(program.hits.length);
    program.info.stops.forEach(({ line }, stop) => {
      if (!this.#lineStops.has(line)) this.#lineStops.set(line, stop);
    });
    const stack: SavedFrame[] = [];
    this.#state = {
      stack,
      world,
      step: 0,
      calls: 0,
      deadEnds: 0,
      successes: 0,
      level: 0,
      advancing: false,
      status: "paused",
      result: undefined,
      faultLine: 0,
    };

    this.#enter([]);
    registers[DEPTH_LIMIT] = vm.ceiling = 1;
    vm.value = program.main(undefined, undefined, 0, 0, input);
    const status = registers[BUDGET] < 0 ? collect(stack) : "returned";
    this.#leave(status ?? drive(stack, 0), []);
  }

  get step(): number {
    return this.#state.step;
  }

  get depth(): number {
    return this.#state.stack.at(-1)?.[1] ?? 0;
  }

  get stop(): number {
    const { stack, status } = this.#state;
    return status === "paused" ? this.#program.sites[stack[stack.length - 1][0]].stop : -1;
  }

  run(steps: number, tracepoints: readonly Tracepoint[] = []): Extent {
    const state = this.#state;
    const { depth } = this;
    if (steps === 0 || state.status !== "paused") {
      const { level } = state;
      return { lowDepth: depth, highDepth: depth, lowLevel: level, highLevel: level, matches: 0 };
    }
    this.#enter(tracepoints);
    const matches = this.#leave(this.#driveTo(state.step + steps), tracepoints);
    return {
      lowDepth: Math.min(vm.lowDepth, this.depth),
      highDepth: Math.max(vm.highDepth, this.depth),
      lowLevel: vm.lowLevel,
      highLevel: vm.highLevel,
      matches,
    };
  }

  tally(): Tally {
    if (this.#tally) return this.#tally;
    const { calls, marks, unmarks, deadEnds, solutions } = this.#counters();
    this.#tally = { calls, marks, unmarks, deadEnds, solutions, hits: this.#hits.slice() };
    return this.#tally;
  }

  moment(frames: number): Moment {
    const hits: Record<number, number> = {};
    for (const [line, stop] of this.#lineStops) hits[line] = this.#hits[stop];
    const described = describeState(this.#program, this.#state, frames);
    return { ...described, depth: this.depth, counters: this.#counters(), hits };
  }

  checkpoint(ms?: number): Saved | undefined {
    if (this.#changes?.any()) return undefined;
    const graph = freeze(pack(this.#state), this.#spares, this.#graph, ms);
    if (!graph) return undefined;
    this.#graph = graph;
    const { hits } = this.tally();
    const bytes = graph.bytes + hits.byteLength;
    const scanned = bytes + (this.#changes ? BUILT_IN_BYTES : 0);
    return { step: this.step, bytes, scanned, graph, hits, shares };
  }

  restore(checkpoint: Checkpoint): void {
    const { graph, hits } = checkpoint as Saved;
    this.#changes?.discard();
    this.#graph = graph;
    this.#state = unpack(graph.thaw(this.#spares));
    this.#hits.set(hits);
    this.#tally = undefined;
  }

  /** Pauses on the way wherever the memory limit is due to be checked. */
  #driveTo(goal: number): State["status"] {
    const state = this.#state;
    do {
      const due = this.#memory?.due ?? Infinity;
      const steps = Math.min(goal, due) - state.step;
      const status = drive(state.stack, steps);
      state.step += steps - registers[BUDGET];
      if (status !== "paused") return status;
      const error = state.step === due && this.#memory?.check(this.#program, state);
      if (error) {
        threw(error, state.stack[state.stack.length - 1][0]);
        return "threw";
      }
    } while (state.step < goal);
    return "paused";
  }

  #counters(): Counters {
    const { calls, deadEnds, successes } = this.#state;
    const counters = { calls, marks: 0, unmarks: 0, deadEnds, solutions: successes };
    for (const [stop, counter] of this.#program.counted) counters[counter] += this.#hits[stop];
    return counters;
  }

  #enter(tracepoints: readonly Tracepoint[]): void {
    const state = this.#state;
    this.#changes?.enter();
    // The host's stack would show compiled code, and differ from one replay to the next.
    Error.stackTraceLimit = 0;
    vm.program = this.#program;
    vm.world = state.world;
    vm.throwing = false;
    vm.faultLine = vm.nesting = 0;
    vm.lowDepth = vm.highDepth = this.depth;
    vm.level = vm.lowLevel = vm.highLevel = state.level;
    vm.advancing = state.advancing;
    totals[0] = state.calls;
    totals[1] = state.deadEnds;
    totals[2] = state.successes;
    this.#program.hits.set(this.#hits);
    this.#program.tails.fill(0);
    setTracepoints(this.#program, tracepoints);
  }

  /** Gives how often the tracepoints matched. */
  #leave(status: State["status"], tracepoints: readonly Tracepoint[]): number {
    Error.stackTraceLimit = HOST_STACK_LIMIT;
    settle(this.#program);
    const matches = countMatches(tracepoints, this.#hits, this.#program.hits);
    const state = this.#state;
    state.status = status;
    state.result = status === "returned" || status === "threw" ? vm.value : undefined;
    state.faultLine = vm.faultLine;
    state.level = vm.level;
    state.advancing = vm.advancing;
    state.calls = totals[0];
    state.deadEnds = totals[1];
    state.successes = totals[2];
    this.#hits.set(this.#program.hits);
    this.#tally = undefined;
    return matches;
  }
}
