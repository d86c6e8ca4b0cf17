/** Readers' programs that hold much, or are long. Each row is measured in a process of its own. */

import { execFileSync } from "node:child_process";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { Recording } from "../../src/runtime/recording.ts";
import { LARGE_STATES, LONG_SOURCES, longSource } from "./cases.ts";
import { ms, percentile, timed, times } from "./measure.ts";

function recorded(compiled) {
  const recording = new Recording(load(compiled));
  return (from, move) => recording.answer({ topic: "travel", from, move, breakpoints: [] }).view;
}

async function stepping(travel, from, back) {
  const taken = [];
  for (let turn = 0; turn < 20; turn++) {
    taken.push((await timed(() => travel(from + (back ? -turn : turn), { by: "step", back }))).ms);
  }
  return taken;
}

const MEASURES = {
  async native(name) {
    const run = new Function("console", LARGE_STATES[name].source);
    const began = performance.now();
    try {
      run({ log() {} });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
    return performance.now() - began;
  },

  async state(name) {
    const travel = recorded(compile(LARGE_STATES[name].source));
    const { ms: run, result: end } = await timed(() => travel(0, { to: "end" }));
    const back = await stepping(travel, end.step, true);
    const seek = await timed(() => travel(0, { to: "step", step: Math.floor(end.step * 0.6) }));
    const peak = process.resourceUsage().maxRSS / 1000;
    return { run, steps: end.step, ends: end.outcome.kind, back, seek: seek.ms, peak };
  },

  async source(name, size) {
    const source = longSource(name, size);
    const compiled = await timed(() => compile(source));
    const started = await timed(() => recorded(compiled.result));
    const steps = await stepping(started.result, 0, false);
    return {
      Source: name,
      Size: `${Math.round(size / 1000)} kB`,
      Compile: ms(compiled.ms),
      Start: ms(started.ms),
      Step: ms(percentile(steps, 0.95)),
    };
  },
};

function apart(...args) {
  return JSON.parse(execFileSync(process.execPath, [import.meta.filename, JSON.stringify(args)]));
}

export function largeState(name) {
  const { run, steps, ends, back, seek, peak } = apart("state", name);
  const native = LARGE_STATES[name].endless ? undefined : apart("native", name);
  return {
    Program: name,
    Steps: steps.toLocaleString("en"),
    Ends: ends,
    Native: native ? ms(native) : "",
    "Run to end": `${ms(run)}${native ? ` (${times(run / native)})` : ""}`,
    "Step back, slowest of 20": ms(Math.max(...back)),
    "Go to a step": ms(seek),
    "Peak memory": `${Math.round(peak)} MB`,
  };
}

export function longSources() {
  return Object.keys(LONG_SOURCES).flatMap((name) =>
    [19_500, 195_000].map((size) => apart("source", name, size)),
  );
}

if (import.meta.main) {
  const [measure, ...args] = JSON.parse(process.argv[2]);
  console.log(JSON.stringify(await MEASURES[measure](...args)));
}
