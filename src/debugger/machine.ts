/**
 * The one machine that the controls talk to. `running` and `playing` own their request or timer,
 * so leaving a state cancels its work and a late reply has nowhere to arrive. A command that comes
 * during a short move waits for it, so that no click is lost; once the move has reported progress
 * it is a long run, and a command takes over from the step on screen.
 */

import { assign, enqueueActions, fromCallback, setup } from "xstate";
import type { View } from "../runtime/moment.ts";
import type { Breakpoint } from "../runtime/move.ts";
import type { Client } from "./client.ts";
import { beat, depart, type Journey, playTrip, reachOf, show } from "./journey.ts";
import type { Setup } from "./puzzle.ts";
import type { Command } from "./session.ts";

type Event =
  | Command
  | { type: "progress"; view: View }
  | { type: "arrived"; view: View; stoppedAt?: Breakpoint }
  | { type: "fault"; message: string };

export interface Input {
  client: Client;
  setup: Setup;
  /** The first frame, already drawn. Restart returns to its step. */
  view: View;
  breakpoints?: Breakpoint[];
  /** A step to leave for at once. */
  step?: number;
}

const request = fromCallback<Event, Journey>(({ input, sendBack }) => {
  const { from, move, scene } = input.trip;
  const { setup, breakpoints } = scene ?? input;
  const abort = new AbortController();
  input.client
    .ask<"travel">(setup.run, { topic: "travel", from, move, breakpoints }, abort.signal, (view) =>
      sendBack({ type: "progress", view }),
    )
    .then(
      ({ view, breakpoint = -1 }) =>
        sendBack({ type: "arrived", view, stoppedAt: breakpoints[breakpoint] }),
      (error: Error) => sendBack({ type: "fault", message: error.message }),
    );
  return () => abort.abort();
});

const leave = { target: ".running", actions: "depart" } as const;
const wait = { actions: "enqueue" } as const;

export const machine = setup({
  types: {} as { context: Journey; events: Event; input: Input },
  actors: { request },
  delays: { beat: ({ context: { pace } }) => (1000 * beat(pace)) / pace.perSecond || 0 },
  guards: {
    atEnd: ({ context }) => context.view.outcome !== undefined,
    canUndo: ({ context }) => context.past.length > 0,
    canRedo: ({ context }) => context.future.length > 0,
    canPlay: ({ context }) => context.view.outcome === undefined,
    playEnds: ({ context }) => Boolean(context.view.outcome ?? context.stoppedAt),
    hidden: ({ context }) => !context.visible,
    visible: ({ context }) => context.visible,
    leavesAtOnce: ({ context }) => context.trip.scene !== undefined,
  },
  actions: {
    depart: assign(({ context, event }) => depart(context, event as Command)),
    show: assign(({ context, event }) =>
      "view" in event
        ? {
            ...show(context, event.view),
            ...("stoppedAt" in event && { stoppedAt: event.stoppedAt }),
          }
        : {},
    ),
    enqueue: assign(({ context: { queue }, event }) => {
      const stale = event.type === "scrub" && queue.at(-1)?.type === "scrub";
      return { queue: [...(stale ? queue.slice(0, -1) : queue), event as Command] };
    }),
    dequeue: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ queue: [] });
      for (const command of context.queue) enqueue.raise(command);
    }),
    forgetQueue: assign({ queue: [] }),
    abandon: assign({ queue: [], trip: ({ context }) => ({ ...context.trip, scene: undefined }) }),
    planBeat: assign({ trip: ({ context }) => playTrip(context) }),
    setPace: assign(({ event }) => (event.type === "pace" ? { pace: event.pace } : {})),
  },
}).createMachine({
  id: "debugger",
  context: ({ input: { client, setup, view, breakpoints = [], step } }) => ({
    client,
    setup,
    view,
    breakpoints,
    reach: reachOf(view),
    home: view.step,
    pace: { perSecond: 4, by: "move" },
    visible: true,
    past: [],
    future: [],
    dragging: false,
    queue: [],
    trip: {
      from: 0,
      move: { to: "step", step: step ?? view.step },
      scene: step === undefined ? undefined : { setup, breakpoints, home: view.step },
    },
  }),
  initial: "loading",
  on: {
    travel: leave,
    explore: leave,
    scrub: leave,
    restart: leave,
    open: { target: ".running", actions: ["forgetQueue", "depart"] },
    undo: { ...leave, guard: "canUndo" },
    redo: { ...leave, guard: "canRedo" },
    play: { target: ".playing", guard: "canPlay", actions: "depart" },
    release: { actions: assign({ dragging: false }) },
    pace: { actions: "setPace" },
    breakpoints: { actions: assign(({ event }) => ({ breakpoints: event.breakpoints })) },
    visible: { actions: assign(({ event }) => ({ visible: event.visible })) },
    fault: {
      target: ".failed",
      actions: ["forgetQueue", assign(({ event }) => ({ fault: event.message }))],
    },
  },
  states: {
    loading: { always: [{ guard: "leavesAtOnce", target: "running" }, { target: "paused" }] },
    paused: { always: { guard: "atEnd", target: "finished" } },
    finished: {},
    running: {
      invoke: { src: "request", input: ({ context }) => context },
      initial: "short",
      on: {
        arrived: { target: "paused", actions: ["show", "dequeue"] },
        stop: { target: "paused", actions: "abandon" },
      },
      states: {
        short: {
          on: {
            travel: wait,
            explore: wait,
            scrub: wait,
            release: wait,
            restart: wait,
            undo: wait,
            redo: wait,
            play: wait,
            progress: { target: "long", actions: ["show", "dequeue"] },
          },
        },
        long: { on: { progress: { actions: "show" } } },
      },
    },
    playing: {
      initial: "due",
      on: { stop: "paused", pace: { target: ".resting", actions: "setPace" } },
      states: {
        due: { always: { guard: "visible", target: "moving", actions: "planBeat" } },
        moving: {
          invoke: { src: "request", input: ({ context }) => context },
          always: { guard: "hidden", target: "due" },
          on: { progress: { actions: "show" }, arrived: { target: "resting", actions: "show" } },
        },
        resting: {
          always: { guard: "playEnds", target: "#debugger.paused" },
          after: { beat: "due" },
        },
      },
    },
    failed: { on: { resume: { target: "running", actions: "depart" } } },
  },
});
