import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { moves } from "../runtime/arbitraries.ts";
import { find, scan } from "../runtime/scanning.ts";
import { startOf, traceOf, viewIn } from "../runtime/trace.ts";
import { inThread, knight, puppet, rig } from "./rig.ts";

const STEP = { type: "travel", move: { by: "step" } };
const END = { type: "travel", move: { by: "breakpoint" } };

test("any sequence of commands, sent without waiting, ends in the state of a fresh run", async () => {
  const boards = ["3x4", "4x3", "3x3"];
  const traces = {};
  for (const board of boards) traces[board] = traceOf(await startOf("knight", { board }));
  const command = fc.oneof(
    { weight: 5, arbitrary: moves(traces["3x4"]).map((move) => ({ type: "travel", move })) },
    {
      weight: 4,
      arbitrary: fc.constantFrom("undo", "undo", "redo", "restart").map((type) => ({ type })),
    },
    fc.constantFrom(...boards).map((board) => ({ type: "open", board })),
  );
  const property = fc.asyncProperty(
    fc.array(command, { minLength: 10, maxLength: 30 }),
    async (commands) => {
      const session = await rig(inThread);
      const past = [];
      let future = [];
      let here = { board: "3x4", step: 0 };
      for (const { type, move, board } of commands) {
        // A new board does not wait its turn, so the commands before it must have finished.
        if (board) await session.rest();
        session.send({ type, move, setup: board && knight.configure({ board }) });
        if (type === "undo" || type === "redo") {
          const [source, sink] = type === "undo" ? [past, future] : [future, past];
          if (source.length === 0) continue;
          sink.push(here);
          here = source.pop();
          continue;
        }
        const trace = traces[here.board];
        const step = move
          ? move.by
            ? scan(trace, here.step, move, [])
            : find(trace, here.step, move)
          : 0;
        const next = { board: board ?? here.board, step };
        if (next.board === here.board && step === here.step) continue;
        past.push(here);
        future = [];
        here = next;
      }
      await session.rest();
      expect(session.now.setup.params.board).toBe(here.board);
      expect(session.now.view).toEqual(viewIn(traces[here.board], here.step));
      expect([session.now.past.length, session.now.future.length]).toEqual([
        past.length,
        future.length,
      ]);
    },
  );
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  await fc.assert(property, { seed: 64, numRuns: 60 });
  clock.mockRestore();
});

describe("commands during a run", () => {
  test("clicks during a short move all count, in order", async () => {
    const solver = puppet();
    const session = await rig(solver.connect);
    for (let click = 0; click < 3; click++) session.send(STEP);
    for (let step = 1; step <= 3; step++) await solver.say("answer", step);
    expect(solver.asked.map(({ question }) => question.from)).toEqual([0, 1, 2]);
    expect(session.now).toMatchObject({ mode: "paused", step: 3 });
  });

  test("a command takes over a long run from the step on screen", async () => {
    const solver = puppet();
    const session = await rig(solver.connect);
    session.send(END);
    await solver.say("progress", 500);
    session.send(STEP);
    expect(solver.cancelled).toHaveLength(1);
    expect(solver.asked.at(-1).question.from).toBe(500);
  });

  test("Stop stays at the step on screen, and later replies change nothing", async () => {
    const solver = puppet();
    const session = await rig(solver.connect);
    session.send(END);
    const [run] = solver.asked;
    await solver.say("progress", 500);
    session.send({ type: "stop" });
    await solver.say("progress", 600, run);
    session.send(STEP);
    await solver.say("answer", 900, run);
    expect(session.now).toMatchObject({ mode: "running", step: 500, furthest: { step: 500 } });
  });

  test("a late reply about the old board is not shown on the new one", async () => {
    const solver = puppet();
    const session = await rig(solver.connect);
    session.send(END);
    session.send({ type: "open", setup: knight.configure({ board: "4x4" }) });
    await solver.say("answer", 900, solver.asked[0]);
    expect(session.now).toMatchObject({ mode: "loading", step: 0, setup: { title: "3 × 4" } });
    await solver.say("answer", 0);
    expect(session.now).toMatchObject({ mode: "paused", setup: { title: "4 × 4" } });
  });

  test("a drag asks only for its latest position, and is one command", async () => {
    const solver = puppet();
    const session = await rig(solver.connect);
    for (const step of [10, 20, 30, 40]) session.send({ type: "scrub", step });
    session.send({ type: "release" });
    await solver.say("answer", 10);
    await solver.say("answer", 40);
    expect(solver.asked.map(({ question }) => question.move.step)).toEqual([10, 40]);
    expect(session.now.past.map(([{ step }]) => step)).toEqual([0]);
  });
});

test("Whole search moves the reach and not the reader", async () => {
  const session = await rig(inThread);
  session.send({ type: "explore" });
  await session.rest();
  expect(session.now).toMatchObject({ step: 0, past: [] });
  expect(session.now.furthest).toMatchObject({
    complete: true,
    counters: { marks: 67, solutions: 2 },
  });
});

describe("Play", () => {
  test("goes a move a beat, waits while hidden, and is undone as a whole", async () => {
    const session = await rig(inThread);
    session.send({ type: "play" });
    await session.until(({ view }) => view.level === 1);
    session.clock.increment(1000);
    await session.until(({ view }) => view.level === 2);
    session.send({ type: "visible", visible: false });
    session.clock.increment(5000);
    await new Promise(setImmediate);
    expect(session.now).toMatchObject({ mode: "playing", view: { level: 2 } });
    session.send({ type: "visible", visible: true });
    await session.until(({ view }) => view.level === 3);
    session.send({ type: "undo" });
    await session.rest();
    expect(session.now).toMatchObject({ mode: "paused", step: 0 });
  });

  test("flat out stops at a breakpoint, and then at the end", async () => {
    const session = await rig(inThread);
    const breakpoint = { kind: "line", line: 7, nth: 2 };
    session.send({ type: "breakpoints", breakpoints: [breakpoint] });
    session.send({ type: "pace", pace: { perSecond: Infinity, by: "move" } });
    session.send({ type: "play" });
    await session.rest();
    expect(session.now).toMatchObject({
      stoppedAt: breakpoint,
      view: { counters: { solutions: 1 } },
    });
    session.send({ type: "play" });
    await session.rest();
    expect(session.now.mode).toBe("finished");
  });
});

test("after a fault, a new solver resumes at the same step", async () => {
  const solver = puppet();
  const session = await rig(solver.connect);
  session.send(END);
  await solver.say("progress", 500);
  solver.fault("It died.");
  await new Promise(setImmediate);
  expect(session.now).toMatchObject({ mode: "failed", fault: "It died.", step: 500 });
  session.send({ type: "resume" });
  expect(solver.connections).toBe(2);
  expect(solver.asked.at(-1).question.move).toEqual({ to: "step", step: 500 });
  await solver.say("answer", 500);
  expect(session.now).toMatchObject({ mode: "paused", fault: undefined });
});

test("a link's timeline is explored again, and the reader stays at its step", async () => {
  const session = await rig(inThread);
  session.send({
    type: "open",
    setup: knight.configure({ board: "4x4" }),
    step: 500,
    seen: Infinity,
  });
  await session.rest();
  expect(session.now).toMatchObject({
    step: 500,
    furthest: { complete: true, counters: { marks: 2223 } },
  });
});

test("Restart returns to a figure as written, after a phrase has changed its board", async () => {
  const session = await rig(inThread);
  const home = { setup: session.now.setup, step: 17 };
  session.send({ type: "open", setup: knight.configure({ board: "4x4" }), step: 90, home });
  await session.rest();
  session.send({ type: "restart" });
  await session.rest();
  expect(session.now).toMatchObject({ step: 17, setup: { title: "3 × 4" } });
});

test("new options keep the watches that are still on the board", async () => {
  const session = await rig(inThread);
  const watch = (y) => ({ kind: "watch", square: { x: 1, y }, when: [] });
  session.send({ type: "breakpoints", breakpoints: [watch(2), watch(3)] });
  session.send({ type: "open", setup: knight.configure({ board: "3x3", start: "1,0" }) });
  await session.rest();
  expect(session.now.breakpoints).toEqual([watch(2)]);
});

test("a solution that does not exist is reported, until the next command", async () => {
  const session = await rig(inThread);
  session.send({ type: "travel", move: { to: "solution", nth: 3 } });
  await session.rest();
  expect(session.now.missed).toEqual({ to: "solution", nth: 3 });
  session.send({ type: "travel", move: { to: "solution", nth: 2 } });
  await session.rest();
  expect(session.now.missed).toBeUndefined();
});
