/**
 * The one machine that the controls talk to. `running` and `playing` own their requests or timer,
 * so leaving a state cancels its work and a late reply has nowhere to arrive. A command that comes
 * during a short move waits for it, so that no click is lost; once the move has reported progress
 * it is a long run, and a command takes over from the step on screen.
 */

import { assign, enqueueActions, fromCallback, setup } from "xstate";
import type { Client } from "../runtime/client.ts";
import type { View } from "../runtime/moment.ts";
import type { Breakpoint, Interruption } from "../runtime/move.ts";
import {
  arrive,
  beat,
  beatRequest,
  begin,
  type Context,
  changed,
  furthestOf,
  playsOn,
  type Side,
  type SideCommand,
  show,
} from "./navigation.ts";
import type { Setup } from "./puzzle.ts";

type Event =
  | SideCommand
  | { type: "progress"; side: number; view: View }
  | { type: "arrived"; side: number; view: View; stoppedAt?: Interruption }
  | { type: "fault"; side: number; message: string };

/** How one side starts. */
export interface SideInput {
  client: Client;
  setup: Setup;
  /** The first frame, already drawn. Restart returns to its step. */
  view: View;
  breakpoints?: Breakpoint[];
}

/** Asks the workers for the sides' requests, and for any that it is sent later. */
const requests = fromCallback<{ type: "ask"; index: number; side: Side }, Side[]>(
  ({ input, receive, sendBack }) => {
    const abort = new AbortController();
    function ask(side: Side, index: number): void {
      if (!side.request) return;
      const { from, move, opens } = side.request;
      const { setup, breakpoints } = opens ?? side;
      const interruptions: Interruption[] = [...breakpoints, { kind: "statement" }];
      const tell = (type: Event["type"], facts: object): void =>
        sendBack({ type, side: index, ...facts });
      side.client
        .ask<"travel">(
          setup.run,
          { topic: "travel", from, move, breakpoints },
          abort.signal,
          (view) => tell("progress", { view }),
        )
        .then(
          ({ view, breakpoint = -1 }) =>
            tell("arrived", { view, stoppedAt: interruptions[breakpoint] }),
          ({ message }: Error) => tell("fault", { message }),
        );
    }
    input.forEach(ask);
    receive(({ side, index }) => ask(side, index));
    return () => abort.abort();
  },
);

const invoke = {
  id: "requests",
  src: "requests",
  input: ({ context }: { context: Context }) => context.sides,
} as const;
const leave = { target: ".running", actions: "begin" } as const;
const wait = { actions: "enqueue" } as const;

export const machine = setup({
  types: {} as { context: Context; events: Event; input: SideInput[] },
  actors: { requests },
  delays: { beat: ({ context: { pace } }) => (1000 * beat(pace)) / pace.perSecond || 0 },
  guards: {
    canUndo: ({ context }) => context.past.length > 0,
    canRedo: ({ context }) => context.future.length > 0,
    allArrived: ({ context }) => context.sides.every(({ request }) => !request),
    playEnds: ({ context }) => !context.sides.some(playsOn),
    hidden: ({ context }) => !context.visible,
    visible: ({ context }) => context.visible,
  },
  actions: {
    begin: assign(({ context, event }) => begin(context, event as SideCommand)),
    show: assign(({ context, event }) =>
      "view" in event ? show(context, event.side, event.view) : {},
    ),
    arrive: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== "arrived") return;
      const next = arrive(context, event.side, event.view, event.stoppedAt);
      enqueue.assign(next);
      enqueue.sendTo("requests", { type: "ask", index: event.side, side: next.sides[event.side] });
    }),
    enqueue: assign(({ context: { queue }, event }) => {
      const stale = event.type === "scrub" && queue.at(-1)?.type === "scrub";
      return { queue: [...(stale ? queue.slice(0, -1) : queue), event as SideCommand] };
    }),
    dequeue: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ queue: [] });
      for (const command of context.queue) enqueue.raise(command);
    }),
    forgetQueue: assign({ queue: [] }),
    abandon: assign({
      sides: ({ context }) => changed(context, undefined, () => ({ request: undefined })),
    }),
    endPlay: assign({
      sides: ({ context }) => changed(context, undefined, () => ({ playing: false })),
    }),
    planBeat: assign({
      sides: ({ context }) =>
        changed(context, undefined, (side) => ({ request: beatRequest(side, context.pace) })),
    }),
    setPace: assign(({ event }) => (event.type === "pace" ? { pace: event.pace } : {})),
    setSide: assign(({ context, event: { type: _, side, ...change } }) => ({
      sides: changed(context, side, () => change as Partial<Side>),
    })),
  },
}).createMachine({
  id: "debugger",
  context: ({ input }) => ({
    sides: input.map(({ client, setup, view, breakpoints = [] }) => ({
      ...{ client, setup, view, breakpoints },
      furthest: furthestOf(view),
      home: { setup, step: view.step },
      arrangement: {},
    })),
    pace: { perSecond: 4, by: "move" },
    visible: true,
    past: [],
    future: [],
    dragging: false,
    queue: [],
  }),
  initial: "paused",
  on: {
    travel: leave,
    explore: leave,
    scrub: leave,
    restart: leave,
    open: { target: ".running", actions: ["forgetQueue", "begin"] },
    undo: { ...leave, guard: "canUndo" },
    redo: { ...leave, guard: "canRedo" },
    play: { target: ".playing", actions: "begin" },
    release: { actions: assign({ dragging: false }) },
    pace: { actions: "setPace" },
    breakpoints: { actions: "setSide" },
    arrange: { actions: "setSide" },
    visible: { actions: assign(({ event }) => ({ visible: event.visible })) },
    fault: {
      target: ".failed",
      actions: [
        "forgetQueue",
        assign(({ context, event }) => ({
          sides: changed(context, event.side, () => ({ fault: event.message })),
        })),
      ],
    },
  },
  states: {
    paused: { entry: ["abandon", "endPlay"] },
    running: {
      invoke,
      entry: "endPlay",
      initial: "short",
      always: { guard: "allArrived", target: "paused", actions: "dequeue" },
      on: { arrived: { actions: "arrive" }, stop: { target: "paused", actions: "forgetQueue" } },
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
          invoke,
          always: [
            { guard: "hidden", target: "due" },
            { guard: "allArrived", target: "resting" },
          ],
          on: { progress: { actions: "show" }, arrived: { actions: "arrive" } },
        },
        resting: {
          entry: "abandon",
          always: { guard: "playEnds", target: "#debugger.paused" },
          after: { beat: "due" },
        },
      },
    },
    failed: { on: { resume: { target: "running", actions: "begin" } } },
  },
});
