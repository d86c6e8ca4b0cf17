import { createActor, SimulatedClock, waitFor } from "xstate";
import { machine } from "../../src/debugger/machine.ts";
import { modeOf } from "../../src/debugger/useSession.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { loadProgram } from "../../src/puzzles/programs.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { Client } from "../../src/runtime/client.ts";
import { serve } from "../../src/runtime/serve.ts";

export const knight = await loadPuzzle("knight");

/** The real solver, in this thread. */
export function inThread(onReply) {
  return { post: serve(onReply, loadProgram), close() {} };
}

/** A solver that says only what the test tells it to. */
export function puppet() {
  const port = { asked: [], cancelled: [], connections: 0 };
  port.connect = (reply, fault) => {
    Object.assign(port, { reply, fault, connections: port.connections + 1 });
    const post = (request) => (request.type === "ask" ? port.asked : port.cancelled).push(request);
    return { post, close() {} };
  };
  port.say = async (type, step, request = port.asked.at(-1)) => {
    const view = await viewAt(request.run, { to: "step", step });
    port.reply({ type, id: request.id, view, answer: { view } });
    await new Promise((resolve) => setTimeout(resolve));
  };
  return port;
}

/** The machine, with a side for each set of options. `now` shows the first. */
export async function rig(connect, ...options) {
  const clock = new SimulatedClock();
  const input = [];
  for (const params of options.length > 0 ? options : [{ board: "3x4" }]) {
    const setup = knight.configure(params);
    input.push({ client: new Client(connect), setup, view: await viewAt(setup.run) });
  }
  const actor = createActor(machine, { input, clock }).start();
  input.forEach(({ client }, side) => {
    client.onFault = (message) => actor.send({ type: "fault", side, message });
  });
  function side(index) {
    const state = actor.getSnapshot();
    const one = state.context.sides[index];
    return { ...state.context, ...one, mode: modeOf(state, one), step: one.view.step };
  }
  return {
    clock,
    side,
    send: actor.send,
    rest: () => waitFor(actor, (state) => typeof state.value === "string"),
    until: (test) => waitFor(actor, ({ context }) => test(context.sides[0])),
    get now() {
      return side(0);
    },
  };
}
