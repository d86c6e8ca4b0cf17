import type { Player, Task } from "../history/player.ts";
import type { Interruption, Move } from "../move.ts";
import { counted, lineStops, passed, shallowerThan } from "./events.ts";
import { type Event, first, last } from "./scan.ts";
import { type Landing, stride } from "./stride.ts";

const COUNTERS = {
  solution: "solutions",
  mark: "marks",
  "dead-end": "deadEnds",
  call: "calls",
} as const;

/** The step to which a move leads from step `from`. */
export function* locate(
  player: Player,
  from: number,
  move: Move,
  breakpoints: Interruption[] = [],
): Task<Landing> {
  if ("by" in move) return yield* stride(player, from, move, breakpoints);
  const { info } = player.execution;

  function* earliest(event: Event): Task<Landing> {
    const span = (yield* first(player, [event], 0, Infinity))?.span;
    return { step: (event.lands === "before" ? span?.from : span?.to) ?? Infinity };
  }

  switch (move.to) {
    case "step":
      return { step: move.step };
    case "end":
      return { step: Infinity };
    case "solution":
    case "mark":
    case "dead-end":
    case "call": {
      const counter = COUNTERS[move.to];
      yield* player.seek(0);
      if (player.execution.tally()[counter] >= move.nth) return { step: 0 };
      const lands = move.to === "dead-end" ? "before" : "after";
      return yield* earliest(counted((tally) => tally[counter], lands, move.nth));
    }
    case "line": {
      const stops = lineStops(info, ({ tag }) => tag === move.tag);
      if (stops.length === 0) throw new Error(`No line is tagged @${move.tag}.`);
      return yield* earliest(passed(stops, "before", move));
    }
    case "level":
      if (move.level <= 0) return { step: 0 };
      return yield* earliest({
        lands: "after",
        test: (span) => span.extent.highLevel >= move.level,
      });
    case "marked": {
      const stops = lineStops(info, ({ tag }) => tag === "mark");
      const sighting = yield* last(player, [passed(stops, "after", move)], 0, from);
      return { step: sighting?.span.to ?? from };
    }
    case "call-start": {
      yield* player.seek(from);
      const entry = shallowerThan(player.execution.depth, "after");
      return { step: (yield* last(player, [entry], 0, from))?.span.to ?? 0 };
    }
    case "route": {
      let step = 0;
      for (const leg of move.moves) {
        step = yield* player.seek((yield* locate(player, step, leg)).step);
      }
      return { step };
    }
  }
}
