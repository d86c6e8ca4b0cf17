import { afterEach, expect, test, vi } from "vitest";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { createHistory } from "../../src/runtime/history/history.ts";
import { thin } from "../../src/runtime/history/ordered.ts";
import { Player } from "../../src/runtime/history/player.ts";
import { Recording } from "../../src/runtime/recording.ts";
import { startOf, withSlowClock } from "./trace.ts";

afterEach(() => vi.restoreAllMocks());

test("a long run stays within its budget, with checkpoints spread over all of it", async () => {
  const budget = 1_000_000;
  const history = createHistory(withSlowClock(await startOf("knight", { board: "5x5" })), budget);
  Array.from(new Player(history).seek(1_000_000));
  const { checkpoints, summary } = history;

  expect(checkpoints.bytes).toBeLessThanOrEqual(budget);
  for (let step = 50_000; step <= 1_000_000; step += 7_001) {
    expect(step - checkpoints.at(step).step).toBeLessThan(50_000);
  }

  let spans = 0;
  for (let at = 0; at < summary.frontier; spans++) {
    expect(summary.at(at).from).toBe(at);
    at = summary.at(at).to;
  }
  expect(summary.frontier).toBe(1_000_000);
  expect(spans).toBeLessThan(200);
});

test("thinning empties the crowded places first, and keeps the first and the pinned", () => {
  const items = [0, 1, 2, 3, 4, 5, 100, 200, 300].map((step) => ({ step }));
  const kept = thin(items, ({ length }) => length, 5, items[2]);
  expect(kept.map(({ step }) => step)).toEqual([0, 2, 100, 200, 300]);
});

test("after a slow seek, Step back needs no replay and shows what a replay would", async () => {
  const start = await startOf("knight", { board: "5x5" });
  let [now, runs] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const slow = () => {
    const execution = start();
    const run = execution.run.bind(execution);
    execution.checkpoint = () => undefined;
    execution.run = (steps) => {
      [now, runs] = [now + steps / 100, runs + 1];
      return run(steps);
    };
    return execution;
  };
  const recording = new Recording(slow);
  const travel = (from, move) => recording.answer({ topic: "travel", from, move, breakpoints: [] });
  travel(0, { to: "step", step: 20_000 });
  runs = 0;
  let view: unknown;
  for (let from = 20_000; from > 19_900; from--)
    ({ view } = travel(from, { by: "step", back: true }));
  expect(runs).toBe(0);
  expect(view).toEqual(
    new Recording(start).answer({ topic: "peek", from: 0, move: { to: "step", step: 19_900 } }),
  );
});

test("the totals at a step are those of a fresh run, and a second asking does not move the player", async () => {
  const start = await startOf("knight", { board: "5x5" });
  const player = new Player(createHistory(start));
  const finish = (task) => {
    for (let next = task.next(); ; next = task.next()) if (next.done) return next.value;
  };
  finish(player.seek(9000));
  for (const step of [9000, 4321]) {
    const fresh = start();
    fresh.run(step);
    expect(finish(player.tallyAt(step))).toEqual(fresh.tally());
    finish(player.seek(5));
    expect([finish(player.tallyAt(step)), player.execution.step]).toEqual([fresh.tally(), 5]);
  }
});

test("a runaway recursion with a large state is run once, and its last steps need no replay", () => {
  const start = load(compile("function down(n) { down(n + 1); } down(0);"));
  let [now, taken] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const recording = new Recording(() => {
    const execution = start();
    const run = execution.run.bind(execution);
    execution.checkpoint = () => undefined;
    execution.run = (steps) => {
      [now, taken] = [now + steps / 100, taken + steps];
      return run(steps);
    };
    return execution;
  });
  const travel = (from, move) => recording.answer({ topic: "travel", from, move, breakpoints: [] });
  const end = travel(0, { to: "end" }).view;
  const { view } = travel(end.step - 10, { by: "step", back: true });
  expect([end.outcome.kind, end.previous.step, taken]).toEqual([
    "overflow",
    end.step - 1,
    end.step,
  ]);
  expect(view).toEqual(
    new Recording(start).answer({ topic: "peek", from: 0, move: { to: "step", step: view.step } }),
  );
});
