import { vi } from "vitest";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { loadProgram } from "../../src/puzzles/programs.ts";
import { STACK_SHOWN } from "../../src/runtime/moment.ts";

export async function startOf(program, params) {
  return loadProgram((await loadPuzzle(program)).configure(params).run);
}

/** Every step of a run, taken one at a time with no history: what navigation is checked against. */
export function traceOf(start) {
  const execution = start();
  const trace = [];
  for (;;) {
    const entry = { moment: execution.moment(STACK_SHOWN), stop: execution.stop };
    trace.push(entry);
    if (execution.stop < 0) return Object.assign(trace, { info: execution.info });
    entry.dip = execution.run(1).lowDepth;
  }
}

export function viewIn(trace, step) {
  const { moment } = trace[step];
  return step === 0 ? moment : { ...moment, previous: trace[step - 1].moment };
}

/** A clock on which a step takes 5 µs and copying is free, so that short runs get many checkpoints. */
export function withSlowClock(start) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  return () => {
    const execution = start();
    const run = execution.run.bind(execution);
    execution.run = (steps, tracepoints) => {
      now += steps * 0.005;
      return run(steps, tracepoints);
    };
    return execution;
  };
}
