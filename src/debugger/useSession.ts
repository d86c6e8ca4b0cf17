import { useEffect, useMemo, useState } from "preact/hooks";
import { createActor, type SnapshotFrom } from "xstate";
import { Client, type Connect } from "./client.ts";
import { type Input, machine } from "./machine.ts";
import type { Mode, Session } from "./session.ts";

export function modeOf({ value, context }: SnapshotFrom<typeof machine>): Mode {
  if (typeof value === "string") return value;
  if ("playing" in value) return "playing";
  return context.trip.scene ? "loading" : "running";
}

/** Runs one debugger's machine for as long as the component lives. Only the first input counts. */
export function useSession(input: Omit<Input, "client"> & { connect: Connect }): Session {
  const [{ actor, client }] = useState(() => {
    const client = new Client(input.connect);
    return { client, actor: createActor(machine, { input: { ...input, client } }) };
  });
  const [live, setLive] = useState<SnapshotFrom<typeof machine>>();

  useEffect(() => {
    client.onFault = (message) => actor.send({ type: "fault", message });
    actor.subscribe(setLive);
    actor.start();
    return () => {
      actor.stop();
      client.close();
    };
  }, [actor, client]);

  const snapshot = live ?? actor.getSnapshot();
  const { context } = snapshot;
  const { run } = context.setup;
  const ask = useMemo<Session["ask"]>(
    () => (question, signal) => client.ask(run, question, signal),
    [client, run],
  );

  return useMemo(() => {
    const { setup, view, reach, breakpoints, stoppedAt, pace, fault, past, future } = context;
    const mode = live ? modeOf(live) : "loading";
    return {
      ...{ mode, setup, view, reach, breakpoints, stoppedAt, pace, fault, ask },
      pending: live?.matches("running") ? context.trip.move : undefined,
      undos: past.length,
      redos: future.length,
      send: actor.send,
    };
  }, [actor, live, context, ask]);
}
