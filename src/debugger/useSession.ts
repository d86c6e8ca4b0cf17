import { useEffect, useMemo, useState } from "preact/hooks";
import { createActor, type SnapshotFrom } from "xstate";
import { Client, type Connect } from "../runtime/client.ts";
import { machine, type SideInput } from "./machine.ts";
import { playsOn, type Side } from "./navigation.ts";
import type { Command, Mode, Session } from "./session.ts";

type State = SnapshotFrom<typeof machine>;

export interface SessionInput extends Omit<SideInput, "client"> {
  connect: Connect;
}

export function modeOf(state: State, side: Side): Mode {
  if (side.fault) return "failed";
  if (state.matches("playing") && playsOn(side)) return "playing";
  if (state.matches("running") && side.request) return side.request.opens ? "loading" : "running";
  return side.view.outcome ? "finished" : "paused";
}

/**
 * Runs one machine for as long as the component lives, and gives a session for each of its sides and
 * a way to command them all. Only the first inputs count.
 */
export function useSessions(inputs: SessionInput[]): [Session[], (command: Command) => void] {
  const [{ actor, links }] = useState(() => {
    const input = inputs.map(({ connect, ...side }) => ({ ...side, client: new Client(connect) }));
    const actor = createActor(machine, { input });
    const links = input.map(({ client }, side) => {
      client.onFault = (message) => actor.send({ type: "fault", side, message });
      return { client, send: (command: Command): void => actor.send({ ...command, side }) };
    });
    return { actor, links };
  });
  const [live, setLive] = useState<State>();

  useEffect(() => {
    actor.subscribe(setLive);
    actor.start();
    return () => {
      actor.stop();
      for (const { client } of links) client.close();
    };
  }, [actor, links]);

  const sessions = useMemo(() => {
    const { sides, pace, past, future } = (live ?? actor.getSnapshot()).context;
    return sides.map((side, index): Session => {
      const { client, request, playing: _, ...shown } = side;
      return {
        ...shown,
        mode: live ? modeOf(live, side) : "loading",
        pending: live?.matches("running") ? request?.move : undefined,
        pace,
        undos: past.length,
        redos: future.length,
        send: links[index].send,
        ask: (question, signal) => client.ask(side.setup.run, question, signal),
      };
    });
  }, [actor, links, live]);
  return [sessions, actor.send];
}

export function useSession(input: SessionInput): Session {
  return useSessions([input])[0][0];
}
