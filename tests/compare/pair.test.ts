import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { inThread, rig } from "../debugger/rig.ts";

// With the clock still, no move counts as a long run, which the next command would cut short.
vi.useFakeTimers({ toFake: ["performance"] });

async function pairOf(...boards) {
  const pair = await rig(inThread, ...boards.map((board) => ({ board })));
  async function steps() {
    await pair.rest();
    return [pair.side(0).step, pair.side(1).step];
  }
  return { pair, send: (command, side) => pair.send({ ...command, side }), steps };
}

const by = (stride, back) => ({ type: "travel", move: { by: stride, back } });

test("Run to solution exhausts 4×4 while 5×5 stops at mark 41", async () => {
  const { pair, send, steps } = await pairOf("4x4", "5x5");
  send(by("solution"));
  await steps();
  expect([0, 1].map((side) => pair.side(side).view.counters.marks)).toEqual([2223, 41]);
  expect(pair.side(0).mode).toBe("finished");
  expect(pair.side(1).view.outcome).toBeUndefined();
});

test("a drag is one command, and so is Play", async () => {
  const { pair, send, steps } = await pairOf("2x2", "3x3");
  send({ type: "pace", pace: { perSecond: Infinity, by: "move" } });
  send({ type: "play" });
  const ends = await steps();
  for (const step of [30, 20, 10]) {
    send({ type: "scrub", step }, 1);
    await steps();
  }
  send({ type: "release" }, 1);
  expect(await steps()).toEqual([ends[0], 10]);
  expect(pair.now.past).toHaveLength(2);
  send({ type: "undo" });
  expect(await steps()).toEqual(ends);
});

test("Undo and Redo retrace any commands, to one side or both, however fast they come", async () => {
  const command = fc.constantFrom(by("step"), by("step", true), by("move"), by("solution"), {
    type: "restart",
  });
  const orders = fc.array(fc.tuple(command, fc.constantFrom(undefined, undefined, 0, 1)), {
    minLength: 5,
  });
  const property = fc.asyncProperty(orders, async (list) => {
    const slow = await pairOf("3x3", "3x4");
    const places = [[0, 0]];
    for (const order of list) {
      slow.send(...order);
      const place = await slow.steps();
      if (String(place) !== String(places.at(-1))) places.push(place);
    }

    const fast = await pairOf("3x3", "3x4");
    for (const order of list) fast.send(...order);
    for (const place of places.toReversed()) {
      expect(await fast.steps()).toEqual(place);
      fast.send({ type: "undo" });
    }
    for (const _ of places) fast.send({ type: "redo" });
    expect(await fast.steps()).toEqual(places.at(-1));
  });
  await fc.assert(property, { seed: 3, numRuns: 15 });
});
