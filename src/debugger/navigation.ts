/** What the machine remembers, and how each command and each reply changes it. */

import { hasTag } from "../languages/listing.ts";
import type { Client } from "../runtime/client.ts";
import type { View } from "../runtime/moment.ts";
import type { Breakpoint, Interruption, Move, Place } from "../runtime/move.ts";
import type { Setup } from "./puzzle.ts";
import type { Arrangement, Command, Furthest, Home, Pace } from "./session.ts";

/** All that belongs to one run. */
interface RunState {
  setup: Setup;
  /** Absent until the run's first view arrives. */
  furthest?: Furthest;
  breakpoints: Breakpoint[];
  home: Home;
}

/** Where Undo and Redo return a side to. */
interface Position extends RunState {
  step: number;
}

/** A move that the worker has been asked for. */
export interface Request {
  from: number;
  move: Move;
  /** The run to change to once its first view arrives. */
  opens?: RunState;
  /** Only the end of the timeline moves, as in Whole search. */
  exploring?: boolean;
  /** The step to explore to afterwards. */
  seen?: number;
}

/** One debugger. A comparison has two, which share their commands and their undo stack. */
export interface Side extends RunState {
  client: Client;
  view: View;
  furthest: Furthest;
  arrangement: Arrangement;
  request?: Request;
  playing?: boolean;
  stoppedAt?: Interruption;
  missed?: Place;
  fault?: string;
}

/** A command for one side, or for all. */
export type SideCommand = Command & { side?: number };

export interface Context {
  sides: Side[];
  pace: Pace;
  visible: boolean;
  past: Position[][];
  future: Position[][];
  /** Where the command under way began. It joins `past` as soon as anything changes. */
  origin?: Position[];
  dragging: boolean;
  /** Commands that came while a short move was under way. */
  queue: SideCommand[];
}

const UNDO_LIMIT = 10_000;
const FRAMES_PER_SECOND = 30;

export function sameRun(a: Setup, b: Setup): boolean {
  return a.run === b.run || JSON.stringify(a.run) === JSON.stringify(b.run);
}

export function furthestOf({ step, counters, outcome }: View): Furthest {
  return { step, counters, complete: outcome !== undefined };
}

/** The sides, with a change made to the one at index `only`, or to all. */
export function changed(
  { sides }: Context,
  only: number | undefined,
  change: (side: Side, index: number) => Partial<Side>,
): Side[] {
  return sides.map((side, index) =>
    (only ?? index) === index ? { ...side, ...change(side, index) } : side,
  );
}

function positionOf({ setup, furthest, breakpoints, home, view }: Side): Position {
  return { setup, furthest, breakpoints, home, step: view.step };
}

function requestFor(side: Side, { step, ...run }: Position): Request {
  const move: Move = { to: "step", step };
  return sameRun(run.setup, side.setup)
    ? { from: side.view.step, move }
    : { from: 0, move, opens: run };
}

/** The breakpoints that still mean something under other options. */
function carriedTo(setup: Setup, side: Side): Breakpoint[] {
  if (setup.listing !== side.setup.listing) return [];
  return side.breakpoints.filter(
    (point) => point.kind === "line" || setup.board.touches?.(point.square),
  );
}

function opening(side: Side, command: Omit<Extract<Command, { type: "open" }>, "type">): Request {
  const { step = 0, at, seen } = command;
  const same = sameRun(command.setup, side.setup);
  // Panels key their caches on the run's identity.
  const setup = same ? { ...command.setup, run: side.setup.run } : command.setup;
  const breakpoints = command.breakpoints ?? carriedTo(setup, side);
  const home = command.home ?? (same || side.home.fixed ? side.home : { setup, step: 0 });
  return {
    from: 0,
    move: at ? { to: "route", moves: at } : { to: "step", step },
    opens: { setup, breakpoints, home, furthest: same ? side.furthest : undefined },
    seen,
  };
}

function requestOf(side: Side, command: Command): Request | undefined {
  const from = side.view.step;
  switch (command.type) {
    case "travel":
      return { from, move: command.move };
    case "explore":
      return { from, move: { to: "end" }, exploring: true };
    case "scrub":
      return { from, move: { to: "step", step: command.step } };
    case "restart":
      return sameRun(side.home.setup, side.setup)
        ? { from, move: { to: "step", step: side.home.step } }
        : opening(side, { ...side.home, home: side.home });
    case "open":
      return opening(side, command);
    case "resume":
      return side.request?.opens ? side.request : requestFor(side, positionOf(side));
    default:
      return undefined;
  }
}

/** Plans the requests that a command asks for. A side that it is not for goes on with its own. */
export function begin(context: Context, command: SideCommand): Partial<Context> {
  const { past, future } = context;
  const { type } = command;
  const here = context.sides.map(positionOf);
  const cleared = { stoppedAt: undefined, missed: undefined, fault: undefined };
  if (type === "undo" || type === "redo") {
    const goal = (type === "undo" ? past : future).at(-1) ?? here;
    return {
      sides: changed(context, undefined, (side, index) => ({
        ...cleared,
        request: requestFor(side, goal[index]),
      })),
      past: type === "undo" ? past.slice(0, -1) : [...past, here],
      future: type === "undo" ? [...future, here] : future.slice(0, -1),
      origin: undefined,
      dragging: false,
    };
  }
  const continues = type === "resume" || (type === "scrub" && context.dragging);
  const isFresh = type === "open" && command.fresh;
  return {
    sides: changed(context, command.side, (side) => ({
      ...cleared,
      request: requestOf(side, command),
      playing: type === "play",
      arrangement: (type === "open" && command.arrangement) || side.arrangement,
    })),
    origin: continues ? context.origin : isFresh ? undefined : here,
    dragging: type === "scrub",
  };
}

/** How many steps or moves Play takes at once, so that it never draws faster than it can be seen. */
export function beat({ perSecond }: Pace): number {
  return Math.ceil(perSecond / FRAMES_PER_SECOND);
}

export function playsOn({ playing, view, stoppedAt }: Side): boolean {
  return Boolean(playing && !view.outcome && !stoppedAt);
}

export function beatRequest(side: Side, pace: Pace): Request | undefined {
  const by = hasTag(side.setup.listing, "mark") ? pace.by : "step";
  const move: Move = pace.perSecond === Infinity ? { by: "breakpoint" } : { by, times: beat(pace) };
  return playsOn(side) ? { from: side.view.step, move } : undefined;
}

/** Takes in a view, on the way or at the end of a side's request. */
export function show(context: Context, index: number, view: View): Context {
  const side = context.sides[index];
  const { opens, ...request } = side.request as Request;
  const known = (opens ?? side).furthest;
  const furthest = known && known.step > view.step ? known : furthestOf(view);
  const shown = request.exploring ? { furthest } : { ...opens, request, view, furthest };
  const sides = changed(context, index, () => shown);

  const { origin } = context;
  const now = sides[index];
  const stayed = origin?.[index].step === now.view.step && sameRun(now.setup, origin[index].setup);
  if (!origin || stayed) return { ...context, sides };
  const past = [...context.past.slice(1 - UNDO_LIMIT), origin];
  return { ...context, sides, past, future: [], origin: undefined };
}

function missedBy({ move, exploring }: Request, { step, counters }: View): Place | undefined {
  if (exploring || !("to" in move)) return undefined;
  if (move.to === "step") return step < move.step && move.step < Infinity ? move : undefined;
  return move.to === "solution" && counters.solutions < move.nth ? move : undefined;
}

/** Ends a side's request, which may leave the rest of its timeline to explore. */
export function arrive(
  context: Context,
  index: number,
  view: View,
  stoppedAt?: Interruption,
): Context {
  const asked = context.sides[index].request as Request;
  const shown = show(context, index, view);
  const sides = changed(shown, index, ({ furthest, missed }) => {
    const { seen = 0 } = asked;
    const rest: Request = { from: view.step, move: { to: "step", step: seen }, exploring: true };
    const request = !furthest.complete && seen > furthest.step ? rest : undefined;
    return { request, stoppedAt, missed: missed ?? missedBy(asked, view) };
  });
  return { ...shown, sides };
}
