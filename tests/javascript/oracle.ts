import { Console } from "node:console";
import { Writable } from "node:stream";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";

export const ALL = 2 ** 30 - 1;

export const start = (source) => load(compile(source), { keepAll: true })();

/** Numbers from 0 up to `limit`, the same for the same seed. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** What a program logs and throws when JavaScript itself runs it. */
export function natively(source) {
  let text = "";
  const stream = new Writable({
    write(chunk, _, done) {
      text += chunk;
      done();
    },
  });
  const module = { exports: {} };
  const globals = new Set(Object.keys(globalThis));
  let error: string | undefined;
  try {
    const run = new Function("console", "module", "exports", source);
    run.call(module.exports, new Console(stream), module, module.exports);
  } catch (thrown) {
    error = thrown.name ?? "Uncaught";
  }
  for (const name of Object.keys(globalThis)) if (!globals.has(name)) delete globalThis[name];
  return { lines: text.split("\n").slice(0, -1), error };
}

export function resultOf(run) {
  const { output, outcome } = run.moment(0);
  return { lines: output.lines, error: outcome.message?.match(/^\w+/)[0] };
}

export function straight(source) {
  const run = start(source);
  run.run(ALL);
  return run;
}

/** Pauses at `step`, so that the frames then on the stack run the rest in their resuming form. */
export function pausedOnce(source, step) {
  const run = start(source);
  run.run(step);
  run.run(ALL);
  return run;
}

/** The totals of a run taken a step at a time, in which the fast forms count almost nothing. */
export function stepwiseTally(source) {
  const run = start(source);
  while (run.stop >= 0) run.run(1);
  return run.tally();
}

/**
 * Runs in slices of up to `slice` steps. Between them it looks, takes a checkpoint, spoils the run by
 * going on, and carries on from the checkpoint in a second execution.
 */
export function travelled(source, seed, slice) {
  const random = seeded(seed);
  const begin = load(compile(source), { keepAll: true });
  let [run, other] = [begin(), begin()];
  let uncopied = 0;
  while (run.stop >= 0) {
    const tracepoints = random(2)
      ? [{ stop: run.stop, when: [{ variable: "i", is: "<", value: 2 }] }]
      : [];
    run.run(1 + random(slice), tracepoints);
    run.moment(3);
    const checkpoint = run.checkpoint();
    if (!checkpoint) uncopied++;
    if (!checkpoint || random(4) === 0) continue;
    run.run(random(slice * 3));
    other.restore(checkpoint);
    other.run(random(slice));
    other.restore(checkpoint);
    [run, other] = [other, run];
  }
  return { run, uncopied };
}

/** Takes each step from a copy of the state before it, wherever there can be one. */
export function restoredAtEveryStep(source) {
  const run = start(source);
  while (run.stop >= 0) {
    const checkpoint = run.checkpoint();
    if (checkpoint) run.restore(checkpoint);
    run.run(1);
  }
  return run;
}
