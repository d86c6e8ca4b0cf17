import type { Execution, Extent, Probe, Snapshot, Tally } from "../../../runtime/execution.ts";
import type { Counters, Moment } from "../../../runtime/moment.ts";
import type { ProgramInfo } from "../../../runtime/program.ts";
import { BUDGET, DEPTH_LIMIT, type Program, type SavedFrame } from "./compiled.ts";
import { type Image, takeImage } from "./copy/image.ts";
import { type Packed, pack, unpack } from "./copy/packed.ts";
import type { Spares } from "./copy/plan.ts";
import { collect, drive, machine, registers, settle, totals, type World } from "./machine.ts";
import { describeState, type State } from "./moment.ts";
import { countMatches, setProbes } from "./probes.ts";

interface Saved extends Snapshot {
  image: Image<Packed>;
  hits: Float64Array;
}

/** Starts `program`, and pauses it at step 0. */
export function execute(program: Program, world: World, input?: unknown): Execution {
  return new CompiledRun(program, world, input);
}

class CompiledRun implements Execution {
  readonly info: ProgramInfo;
  readonly #program: Program;
  readonly #hits: Float64Array;
  /** The first stop of each line. */
  readonly #lineStops = new Map<number, number>();
  readonly #counted: [stop: number, counter: "marks" | "unmarks" | "solutions"][] = [];
  readonly #spares: Spares = new WeakMap();
  #state: State;
  /** One slice's last tally is the next one's first. */
  #tally: Tally | undefined;

  constructor(program: Program, world: World, input: unknown) {
    this.info = program.info;
    this.#program = program;
    this.#hits = new Float64Array(program.hits.length);
    program.info.stops.forEach(({ line, tag }, stop) => {
      if (this.#lineStops.has(line)) return;
      this.#lineStops.set(line, stop);
      if (tag === "mark" || tag === "unmark" || tag === "solution") {
        this.#counted.push([stop, `${tag}s`]);
      }
    });
    const stack: SavedFrame[] = [];
    this.#state = {
      stack,
      world,
      step: 0,
      calls: 0,
      deadEnds: 0,
      level: 0,
      advancing: false,
      status: "paused",
      result: undefined,
      faultLine: 0,
    };

    this.#enter([]);
    registers[DEPTH_LIMIT] = machine.ceiling = 1;
    machine.value = program.main(undefined, undefined, 0, 0, input);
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

  run(steps: number, probes: readonly Probe[] = []): Extent {
    const state = this.#state;
    const { depth } = this;
    if (steps === 0 || state.status !== "paused") {
      const { level } = state;
      return { lowDepth: depth, highDepth: depth, lowLevel: level, highLevel: level, matches: 0 };
    }
    this.#enter(probes);
    const status = drive(state.stack, steps);
    state.step += steps - registers[BUDGET];
    const matches = this.#leave(status, probes);
    return {
      lowDepth: Math.min(machine.lowDepth, this.depth),
      highDepth: Math.max(machine.highDepth, this.depth),
      lowLevel: machine.lowLevel,
      highLevel: machine.highLevel,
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

  snapshot(): Saved | undefined {
    const image = takeImage(pack(this.#state), this.#program, this.#spares);
    if (!image) return undefined;
    const { hits } = this.tally();
    return { step: this.step, bytes: image.bytes + hits.byteLength, image, hits };
  }

  restore(snapshot: Snapshot): void {
    const { image, hits } = snapshot as Saved;
    this.#state = unpack(image.develop(this.#spares));
    this.#hits.set(hits);
    this.#tally = undefined;
  }

  #counters(): Counters {
    const { calls, deadEnds } = this.#state;
    const counters = { calls, marks: 0, unmarks: 0, deadEnds, solutions: 0 };
    for (const [stop, counter] of this.#counted) counters[counter] += this.#hits[stop];
    return counters;
  }

  #enter(probes: readonly Probe[]): void {
    const state = this.#state;
    machine.program = this.#program;
    machine.world = state.world;
    machine.throwing = false;
    machine.faultLine = machine.nesting = 0;
    machine.lowDepth = machine.highDepth = this.depth;
    machine.level = machine.lowLevel = machine.highLevel = state.level;
    machine.advancing = state.advancing;
    totals[0] = state.calls;
    totals[1] = state.deadEnds;
    this.#program.hits.set(this.#hits);
    this.#program.tails.fill(0);
    setProbes(this.#program, probes);
  }

  /** Gives how often the probes matched. */
  #leave(status: State["status"], probes: readonly Probe[]): number {
    settle(this.#program);
    const matches = countMatches(probes, this.#hits, this.#program.hits);
    const state = this.#state;
    state.status = status;
    state.result = status === "returned" || status === "threw" ? machine.value : undefined;
    state.faultLine = machine.faultLine;
    state.level = machine.level;
    state.advancing = machine.advancing;
    state.calls = totals[0];
    state.deadEnds = totals[1];
    this.#hits.set(this.#program.hits);
    this.#tally = undefined;
    return matches;
  }
}
