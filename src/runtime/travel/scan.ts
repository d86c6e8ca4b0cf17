/**
 * Finds events in a run without any help from compiled code. An event is a test on a span: "a
 * solution was reported in here", "the stack fell below this depth". Spans that history already
 * holds are skipped when they fail it; other stretches are run in slices; a slice that passes is
 * cut into finer ones, until one step is left. A test may pass for a long span that holds no event,
 * but must never fail for one that does.
 */

import type { Tracepoint } from "../execution.ts";
import type { Player, Task } from "../history/player.ts";
import type { Span } from "../history/span.ts";

export interface Event {
  test(span: Span): boolean;
  tracepoints?: Tracepoint[];
  /** Whether the reader stops before the step in which it happens, or after. */
  lands: "before" | "after";
}

export interface Sighting {
  /** The one step in which the events happened. */
  span: Span;
  events: Event[];
}

/** A slice that passes is cut into this many for each millisecond that it takes to get back to it. */
const PIECES = 16;
const MOST_PIECES = 2048;
/** Near events are the common ones, and single steps find them with no need to go back. */
const SINGLE_STEPS = 48;

/** The length of the pieces into which to cut the steps from `from` to `to`. */
function pieceOf({ history, slice }: Player, from: number, to: number): number {
  const slices = (to - (history.checkpoints.at(from)?.step ?? 0)) / slice;
  return Math.ceil((to - from) / Math.min(PIECES * Math.max(slices, 1), MOST_PIECES));
}

function holds(events: Event[], span: Span): boolean {
  return events.some((event) => event.test(span));
}

function tracepointsOf(events: Event[]): Tracepoint[] {
  return events.flatMap((event) => event.tracepoints ?? []);
}

/** All tracepoints share one count, so when several events have some, each is tried alone. */
function* confirm(player: Player, events: Event[], span: Span): Task<Sighting | undefined> {
  const shared = events.filter((event) => event.tracepoints).length > 1;
  const seen: Event[] = [];
  for (const event of events.filter(({ test }) => test(span))) {
    if (shared && event.tracepoints) {
      yield* player.seek(span.from);
      if (!event.test(player.advance(1, event.tracepoints))) continue;
    }
    seen.push(event);
  }
  return seen.length > 0 ? { span, events: seen } : undefined;
}

/** The first sighting between steps `from` and `to`. */
export function* first(
  player: Player,
  events: Event[],
  from: number,
  to: number,
  piece?: number,
): Task<Sighting | undefined> {
  const tracepoints = tracepointsOf(events);
  let at = from;
  while (at < to) {
    const known = player.history.summary.at(at);
    if (known && !holds(events, known)) {
      at = known.to;
      continue;
    }
    yield* player.seek(at);
    if (player.execution.stop < 0) return;
    const gallop = at - from < SINGLE_STEPS ? 1 : at - from;
    const span = player.advance(
      Math.min(piece ?? gallop, (known?.to ?? to) - at, to - at),
      tracepoints,
    );
    if (holds(events, span)) {
      const length = span.to - span.from;
      const sighting = yield* length === 1
        ? confirm(player, events, span)
        : first(player, events, span.from, span.to, pieceOf(player, span.from, span.to));
      if (sighting) return sighting;
    }
    at = span.to;
    yield;
  }
}

/** The last sighting between steps `from` and `to`, which must both exist. */
export function* last(
  player: Player,
  events: Event[],
  from: number,
  to: number,
): Task<Sighting | undefined> {
  const { summary, checkpoints } = player.history;
  const tracepoints = tracepointsOf(events);
  let end = to;
  while (end > from) {
    const known = summary.at(end - 1);
    if (known && !holds(events, known)) {
      end = known.from;
      continue;
    }
    // The way to `end` leads from a checkpoint, and to search it costs no more than to replay it.
    const begin = Math.max(from, checkpoints.at(end - 1)?.step ?? 0);
    const piece = pieceOf(player, begin, end);
    const passed: Span[] = [];
    for (let at = begin; at < end;) {
      yield* player.seek(at);
      const span = player.advance(Math.min(piece, end - at), tracepoints);
      if (holds(events, span)) passed.push(span);
      at = span.to;
      yield at === end && passed.length === 0 ? "cleared" : undefined;
    }
    for (const span of passed.reverse()) {
      const sighting = yield* span.to - span.from === 1
        ? confirm(player, events, span)
        : last(player, events, span.from, span.to);
      if (sighting) return sighting;
    }
    end = begin;
  }
}
