/** Bundled once, and run both in Chromium, through the real worker, and in Node. */

import { countTours } from "../../src/census/countTours.ts";
import { connect } from "../../src/puzzles/connect.ts";
import { openLink } from "../../src/puzzles/openLink.ts";
import { loadProgram } from "../../src/puzzles/programs.ts";
import { Client } from "../../src/runtime/client.ts";
import { serve } from "../../src/runtime/serve.ts";
import { interpret, trampoline } from "./baselines.ts";
import { ms, percentile, race, timed, times } from "./measure.ts";

const natives = import.meta.glob("../../content/programs/*.ts", { import: "search" });
const inThread = (onReply) => ({ post: serve(onReply, loadProgram), close() {} });
const label = (link) => `\`${link.slice("program=".length).replace(/[\d-]{30,}/, "…")}\``;
const END = { by: "breakpoint" };

async function open(link) {
  const { setup } = await openLink(link);
  if (setup.problems.length > 0) throw new Error(setup.problems.join(" "));
  const client = new Client(globalThis.Worker ? connect : inThread);
  const search = await natives[`../../content/programs/${setup.run.program}.ts`]();
  // A run with a new `copy` has no history yet.
  const travel = async (from, move, { breakpoints = [], copy = 0, signal } = {}) => {
    const question = { topic: "travel", from, move, breakpoints };
    const run = { ...setup.run, copy };
    return (await client.ask(run, question, signal ?? new AbortController().signal)).view;
  };
  function native() {
    let solutions = 0;
    search(setup.run.input, () => solutions++);
    return solutions;
  }
  await travel(0, { by: "step" });
  return { setup, client, travel, native };
}

export async function wholeRun(link) {
  const { setup, client, travel, native } = await open(link);
  const plain = await race((round) => travel(0, END, { copy: 1 + round }), native);
  const line = setup.listing.lines.findIndex(({ tag }) => tag === "mark") + 1;
  const marking = await travel(0, { to: "line", tag: "mark", nth: 1 });
  const { variables } = marking.stack[0];
  const variable = Object.keys(variables).find((name) => typeof variables[name] === "number");
  const breakpoints = [{ kind: "line", line, when: { variable, is: "=", value: 999 } }];
  const guarded = await race((round) => travel(0, END, { breakpoints, copy: 10 + round }), native);
  const { step, counters } = await travel(0, END);
  if (counters.solutions !== native()) throw new Error(`${link} disagrees with the native run.`);
  client.close();
  // The native listing is quickest in its first round, while the host can treat its closures as one.
  return {
    Search: label(link),
    Steps: step.toLocaleString("en"),
    Native: ms(plain.base),
    "Run to end": times(plain.ratio),
    "First run": times(plain.first),
    "With a breakpoint": times(guarded.own / Math.min(plain.base, guarded.base)),
  };
}

export async function longRun(link, steps = 1e9) {
  const { client, travel } = await open(link);
  const { step: reached } = await travel(0, { to: "step", step: steps });
  const taken = { "Go to a step": [], "Step back": [], "Step over backwards": [], Stop: [] };
  for (let sample = 1; sample <= 200; sample++) {
    const step = Math.floor(((sample * 0.618034) % 1) * reached);
    taken["Go to a step"].push((await timed(() => travel(0, { to: "step", step }))).ms);
    taken["Step back"].push((await timed(() => travel(step, { by: "step", back: true }))).ms);
    // From just after the return of a call up to six levels out.
    let after = step;
    for (let up = 0; up <= sample % 6; up++) after = (await travel(after, { by: "out" })).step;
    taken["Step over backwards"].push(
      (await timed(() => travel(after, { by: "over", back: true }))).ms,
    );
  }
  for (let sample = 0; sample < 20; sample++) {
    const stop = new AbortController();
    travel(reached, { to: "end" }, { signal: stop.signal }).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, 30 + sample));
    stop.abort();
    taken.Stop.push((await timed(() => travel(0, { to: "step", step: 0 }))).ms);
  }
  client.close();
  const cells = Object.entries(taken).map(([name, list]) => [name, ms(percentile(list, 0.95))]);
  return { Search: label(link), ...Object.fromEntries(cells) };
}

export async function others() {
  const { setup, client, travel, native } = await open("board=5x5");
  const { input } = setup.run;
  const { calls } = (await travel(0, END)).counters;
  const cap = 20_000;
  const rows = [
    ["Knightstep, with full history", 1, (round) => travel(0, END, { copy: 1 + round })],
    ["Generators with a trampoline", 1, () => trampoline(input)],
    [
      `js-interpreter, first ${cap.toLocaleString("en")} calls`,
      calls / cap,
      () => interpret(input, cap),
    ],
    ["Census: all 6,637,920 tours of 6×6, one core", 1, () => countTours({ width: 6, height: 6 })],
  ];
  const table = [];
  for (const [name, scale, work] of rows) {
    const { own, ratio } = await race(work, native, 3);
    table.push({ "": name, Time: ms(own), "Against the native 5×5 search": times(ratio * scale) });
  }
  client.close();
  return table;
}

/** Node only, with `--expose-gc`. */
export async function memory() {
  const used = () => {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const { travel } = await open("board=8x8");
  const before = used();
  const table = [];
  for (const step of [1e8, 1e9, 1e10]) {
    const { hits, counters, stack } = await travel(0, { to: "step", step });
    const [first] = Object.values(hits);
    const entering =
      stack[0].stop.line === Number(Object.keys(hits)[0]) && stack[0].stop.kind !== "return";
    if (first + Number(entering) !== counters.calls) throw new Error("Calls and hits disagree.");
    table.push({
      Steps: step.toLocaleString("en"),
      Calls: counters.calls.toLocaleString("en"),
      History: `${((used() - before) / 1e6).toFixed(0)} MB`,
    });
  }
  return table;
}
