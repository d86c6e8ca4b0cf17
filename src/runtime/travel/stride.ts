import type { Player, Task } from "../history/player.ts";
import type { Interruption, Stride } from "../move.ts";
import { breakpointEvent, type Count, counted, shallowerThan } from "./events.ts";
import { type Event, first, last } from "./scan.ts";

export interface Landing {
  /** May lie past the last step, which then stands in for it. */
  step: number;
  /** Index of the breakpoint that cut the move short. */
  breakpoint?: number;
}

/**
 * The nearest step in one direction at which one of the events lands. With `staying`, that may be
 * `from` itself. An earlier event in the list wins a tie.
 */
function* nearest(
  player: Player,
  events: Event[],
  from: number,
  back: boolean,
  staying: boolean,
): Task<{ step: number; event?: Event }> {
  // In the step next to `from`, events that land on this side of it would not move the reader.
  const near = back ? "after" : "before";
  const edge = staying ? events : events.filter(({ lands }) => lands !== near);
  const sighting = back
    ? ((yield* last(player, edge, Math.max(from - 1, 0), from)) ??
      (yield* last(player, events, 0, from - 1)))
    : ((yield* first(player, edge, from, from + 1)) ??
      (yield* first(player, events, from + 1, Infinity)));
  if (!sighting) return { step: back ? 0 : Infinity };
  const event = sighting.events.find(({ lands }) => lands === near) ?? sighting.events[0];
  return { step: event?.lands === "before" ? sighting.span.from : sighting.span.to, event };
}

const moves: Count = ({ marks, unmarks }) => marks + unmarks;

export function* stride(
  player: Player,
  from: number,
  { by, back = false, times = 1 }: { by: Stride; back?: boolean; times?: number },
  breakpoints: Interruption[],
): Task<Landing> {
  if (by === "step" && times === 1 && (back || breakpoints.length === 0)) {
    return { step: back ? Math.max(from - 1, 0) : from + 1 };
  }
  yield* player.seek(from);
  const { execution } = player;
  const depth = Math.max(execution.depth, 1);
  const far = back ? "before" : "after";
  const stops = breakpoints.map((breakpoint) => breakpointEvent(execution.info, breakpoint));

  function* go(goal: Event[], start: number, staying = false): Task<Landing> {
    const { step, event } = yield* nearest(player, [...stops, ...goal], start, back, staying);
    return event && stops.includes(event) ? { step, breakpoint: stops.indexOf(event) } : { step };
  }

  switch (by) {
    case "step":
      return yield* go([{ lands: far, test: ({ to }) => to >= from + times }], from);
    case "over": {
      let landing = yield* go([{ lands: far, test: () => true }], from);
      // One line may make several calls, with no stop of its own between them.
      while (landing.breakpoint === undefined && landing.step > 0) {
        const step = yield* player.seek(landing.step);
        if (player.execution.depth <= depth || player.execution.stop < 0) break;
        landing = yield* go([shallowerThan(depth + 1, far)], step, true);
      }
      return landing;
    }
    case "out":
      return yield* go([shallowerThan(depth, far)], from);
    case "move": {
      const nth = times > 1 ? moves(execution.tally()) + times : undefined;
      return yield* go([counted(moves, "after", nth)], from);
    }
    case "mark":
      return yield* go([counted(({ marks }) => marks, "after")], from);
    case "solution":
      return yield* go([counted(({ solutions }) => solutions, "after")], from);
    case "dead-end":
      return yield* go([counted(({ deadEnds }) => deadEnds, "before")], from);
    case "breakpoint":
      return yield* go([], from);
  }
}
