import { createActor, SimulatedClock, waitFor } from "xstate";
import { Client } from "../../src/debugger/client.ts";
import { machine } from "../../src/debugger/machine.ts";
import { modeOf } from "../../src/debugger/useSession.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { loadProgram } from "../../src/puzzles/programs.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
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

export async function rig(connect, params = { board: "3x4" }) {
  const setup = knight.configure(params);
  const client = new Client(connect);
  const clock = new SimulatedClock();
  const input = { client, setup, view: await viewAt(setup.run) };
  const actor = createActor(machine, { input, clock }).start();
  client.onFault = (message) => actor.send({ type: "fault", message });
  return {
    clock,
    send: actor.send,
    rest: () => waitFor(actor, (snapshot) => typeof snapshot.value === "string"),
    until: (test) => waitFor(actor, ({ context }) => test(context)),
    get now() {
      const snapshot = actor.getSnapshot();
      return { ...snapshot.context, mode: modeOf(snapshot), step: snapshot.context.view.step };
    },
  };
}
