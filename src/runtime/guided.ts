/** Travel and the tree in a run whose search was learnt by watching it. */
import type { Branches } from "./branch.ts";
import type { Guide } from "./explanation.ts";
import type { Player, Task } from "./history/player.ts";
import type { Interruption, Move } from "./move.ts";
import { breakpointEvent, counted } from "./travel/events.ts";
import { locate } from "./travel/locate.ts";
import { first, last } from "./travel/scan.ts";
import type { Landing } from "./travel/stride.ts";

function isInSearch({ execution: { info, stop } }: Player, { search }: Guide): boolean {
  return search.includes(info.functions[info.owners?.[stop] ?? -1]);
}

/** The first step of the nearest search call in one direction, unless a breakpoint comes sooner. */
function* nextNode(
  player: Player,
  guide: Guide,
  from: number,
  back: boolean,
  breakpoints: Interruption[],
): Task<Landing> {
  const entry = counted(({ calls }) => calls, "after");
  const stops = breakpoints.map((breakpoint) => breakpointEvent(player.execution.info, breakpoint));
  for (let at = back ? from - 1 : from; at >= 0;) {
    const events = at === from ? [entry] : [...stops, entry];
    const sighting = back
      ? yield* last(player, events, 0, at)
      : ((yield* first(player, events, at, at + 1)) ??
        (yield* first(player, [...stops, entry], at + 1, Infinity)));
    if (!sighting) break;
    const { span } = sighting;
    const breakpoint = stops.findIndex((event) => sighting.events.includes(event));
    if (breakpoint >= 0) return { step: span.from, breakpoint };
    yield* player.seek(span.to);
    if (isInSearch(player, guide)) return { step: span.to };
    at = back ? span.from : span.to;
  }
  return { step: back ? 0 : Infinity };
}

/** A tag may sit on the call of a helper, whose work is done only once it has returned. */
function* pastHelper(player: Player, guide: Guide, landing: Landing): Task<Landing> {
  if (landing.breakpoint !== undefined || landing.step === 0 || landing.step === Infinity)
    return landing;
  yield* player.seek(landing.step - 1);
  const { depth, stop } = player.execution;
  yield* player.seek(landing.step);
  const isInHelper =
    stop in guide.tags && player.execution.depth > depth && !isInSearch(player, guide);
  return isInHelper ? yield* locate(player, landing.step - 1, { by: "over" }) : landing;
}

/** `locate` for such a run. With no marks, its moves go from one search call to the next. */
export function followGuide(guide: Guide): typeof locate {
  return function* (
    player: Player,
    from: number,
    move: Move,
    breakpoints: Interruption[] = [],
  ): Task<Landing> {
    const goal = "by" in move ? move.by : move.to;
    const hasMarks = player.execution.info.stops.some(({ tag }) => tag === "mark");
    if ("by" in move && goal === "move" && !hasMarks && guide.search.length > 0) {
      let landing: Landing = { step: from };
      for (
        let left = move.times ?? 1;
        left > 0 && landing.breakpoint === undefined && landing.step < Infinity;
        left--
      ) {
        landing = yield* nextNode(player, guide, landing.step, !!move.back, breakpoints);
      }
      return landing;
    }
    const landing = yield* locate(player, from, move, breakpoints);
    if (goal !== "move" && goal !== "mark" && goal !== "solution") return landing;
    const past = yield* pastHelper(player, guide, landing);
    if (!("back" in move && move.back) || past.step < from || from === 0) return past;
    return yield* pastHelper(player, guide, yield* locate(player, landing.step, move, breakpoints));
  };
}

/** Without the outer variables that no label uses, such as a long list of answers. */
export function trimmed(page: Branches, guide?: Guide): Branches {
  if (!guide) return page;
  const branches = page.branches.map((branch) => {
    const kept = Object.entries(branch.outer ?? {}).filter(([name]) => guide.outer.includes(name));
    return { ...branch, outer: Object.fromEntries(kept) };
  });
  return { ...page, branches };
}
