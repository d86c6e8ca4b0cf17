/** What the machine remembers, and how each command and each reply changes it. */

import type { View } from "../runtime/moment.ts";
import type { Breakpoint, Move } from "../runtime/move.ts";
import type { Client } from "./client.ts";
import type { Setup } from "./puzzle.ts";
import type { Command, Pace, Reach } from "./session.ts";

/** All that belongs to one run. */
interface Scene {
  setup: Setup;
  /** Absent until the run's first view arrives. */
  reach?: Reach;
  breakpoints: Breakpoint[];
  /** Where Restart goes. */
  home: number;
}

/** Where Undo and Redo return to. */
interface Position extends Scene {
  step: number;
}

/** One request to the solver. */
export interface Trip {
  from: number;
  move: Move;
  /** The run to change to once its first view arrives. */
  scene?: Scene;
  /** Whole search: only the reach moves. */
  scouting?: boolean;
}

export interface Journey extends Scene {
  client: Client;
  view: View;
  reach: Reach;
  stoppedAt?: Breakpoint;
  pace: Pace;
  visible: boolean;
  past: Position[];
  future: Position[];
  /** Where the command under way began. It joins `past` as soon as anything changes. */
  origin?: Position;
  dragging: boolean;
  trip: Trip;
  /** Commands that came while a short move was under way. */
  queue: Command[];
  fault?: string;
}

const UNDO_LIMIT = 10_000;
const FRAMES_PER_SECOND = 30;

function sameRun(a: Setup, b: Setup): boolean {
  return a.run === b.run || JSON.stringify(a.run) === JSON.stringify(b.run);
}

export function reachOf({ step, counters, outcome }: View): Reach {
  return { step, counters, complete: outcome !== undefined };
}

function positionOf({ setup, reach, breakpoints, home, view }: Journey): Position {
  return { setup, reach, breakpoints, home, step: view.step };
}

function tripTo(journey: Journey, position: Position): Trip {
  const move: Move = { to: "step", step: position.step };
  const { step: _, ...scene } = position;
  return sameRun(position.setup, journey.setup)
    ? { from: journey.view.step, move }
    : { from: 0, move, scene };
}

function opening(journey: Journey, command: Extract<Command, { type: "open" }>): Trip {
  const { step = 0, at } = command;
  const same = sameRun(command.setup, journey.setup);
  // Panels key their caches on the run's identity.
  const setup = same ? { ...command.setup, run: journey.setup.run } : command.setup;
  const kept = setup.listing === journey.setup.listing ? journey.breakpoints : [];
  const breakpoints = command.breakpoints ?? kept.filter(({ kind }) => same || kind === "line");
  return {
    from: 0,
    move: at ? { to: "route", moves: at } : { to: "step", step },
    scene: {
      setup,
      breakpoints,
      ...(same ? { reach: journey.reach, home: journey.home } : { home: 0 }),
    },
  };
}

/** Plans the trip that a command asks for. */
export function depart(journey: Journey, command: Command): Partial<Journey> {
  const { past, future } = journey;
  const here = positionOf(journey);
  const from = here.step;
  const common = { origin: here, dragging: false, stoppedAt: undefined, fault: undefined };
  switch (command.type) {
    case "travel":
      return { ...common, trip: { from, move: command.move } };
    case "explore":
      return { ...common, trip: { from, move: { to: "end" }, scouting: true } };
    case "restart":
      return { ...common, trip: tripTo(journey, { ...here, step: journey.home }) };
    case "scrub": {
      const origin = journey.dragging ? journey.origin : here;
      const trip = tripTo(journey, { ...here, step: command.step });
      return { ...common, origin, dragging: true, trip };
    }
    case "open":
      return {
        ...common,
        ...(command.fresh && { origin: undefined }),
        trip: opening(journey, command),
      };
    case "undo": {
      const trip = tripTo(journey, past.at(-1) ?? here);
      return {
        ...common,
        origin: undefined,
        trip,
        past: past.slice(0, -1),
        future: [...future, here],
      };
    }
    case "redo": {
      const trip = tripTo(journey, future.at(-1) ?? here);
      return {
        ...common,
        origin: undefined,
        trip,
        past: [...past, here],
        future: future.slice(0, -1),
      };
    }
    case "resume":
      return { fault: undefined, trip: journey.trip.scene ? journey.trip : tripTo(journey, here) };
    default:
      return common;
  }
}

/** How many steps or moves Play takes at once, so that it never draws faster than it can be seen. */
export function beat({ perSecond }: Pace): number {
  return Math.ceil(perSecond / FRAMES_PER_SECOND);
}

export function playTrip({ view, pace, setup }: Journey): Trip {
  const by = setup.listing.lines.some(({ tag }) => tag === "mark") ? pace.by : "step";
  const move: Move = pace.perSecond === Infinity ? { by: "breakpoint" } : { by, times: beat(pace) };
  return { from: view.step, move };
}

/** Takes in a view, on the way or at the end of the trip. */
export function show(journey: Journey, view: View): Partial<Journey> {
  const { scene, ...trip } = journey.trip;
  const known = scene ? scene.reach : journey.reach;
  const reach = known && known.step >= view.step ? known : reachOf(view);
  if (trip.scouting) return { reach };

  const { origin } = journey;
  const moved =
    origin && (origin.step !== view.step || (scene && !sameRun(scene.setup, origin.setup)));
  const undoable = moved && {
    past: [...journey.past.slice(1 - UNDO_LIMIT), origin],
    future: [],
    origin: undefined,
  };
  return { ...scene, ...undoable, trip, view, reach };
}
