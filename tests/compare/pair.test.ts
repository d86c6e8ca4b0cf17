import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createActor } from "xstate";
import { Pair } from "../../src/compare/Pair.ts";
import { Client } from "../../src/debugger/client.ts";
import { machine } from "../../src/debugger/machine.ts";
import { modeOf } from "../../src/debugger/useSession.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { inThread, knight } from "../debugger/rig.ts";

// With the clock still, no move counts as a long run, which the next command would cut short.
vi.useFakeTimers({ toFake: ["performance"] });

/** Two real machines, observed a moment after they change, as a render would. */
async function pairOf(...boards) {
  const actors = [];
  for (const board of boards) {
    const setup = knight.configure({ board });
    const input = { client: new Client(inThread), setup, view: await viewAt(setup.run) };
    actors.push(createActor(machine, { input }).start());
  }
  const sessions = actors.map((actor) => sessionOf(actor));
  const pair = new Pair([...sessions]);
  actors.forEach((actor, side) => {
    actor.subscribe(async () => {
      sessions[side] = sessionOf(actor);
      await undefined;
      pair.observe([...sessions]);
      pair.flush();
    });
  });
  const send = (command, side) =>
    (side === undefined ? pair.together() : pair.alone(side)).send(command);
  async function steps() {
    do await new Promise(setImmediate);
    while (["running", "loading", "playing"].includes(pair.together().mode));
    return sessions.map(({ view }) => view.step);
  }
  return { pair, send, steps };
}

function sessionOf(actor) {
  const snapshot = actor.getSnapshot();
  const { context } = snapshot;
  return { ...context, mode: modeOf(snapshot), undos: context.past.length, send: actor.send };
}

const by = (stride, back) => ({ type: "travel", move: { by: stride, back } });

test("Run to solution exhausts 4×4 while 5×5 stops at mark 41", async () => {
  const { pair, send, steps } = await pairOf("4x4", "5x5");
  send(by("solution"));
  await steps();
  expect([0, 1].map((side) => pair.alone(side).view.counters.marks)).toEqual([2223, 41]);
  expect(pair.alone(0).mode).toBe("finished");
  expect(pair.together().view.outcome).toBeUndefined();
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
  expect(pair.together().undos).toBe(2);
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
