import type { Player, Task } from "./history/player.ts";
import { join, type Span } from "./history/span.ts";
import type { Column, Profile, Questions } from "./protocol.ts";

/** A rough profile still replays a range that takes no more slices than this. */
const QUICK_SLICES = 2;
/** So many spans give a fair picture, for which a large state need not be built a second time. */
const ENOUGH_SPANS = 16;

/** The timeline's columns: from history's spans where they are fine enough, else by replay. */
export function* profile(
  player: Player,
  { from, to, columns, rough }: Questions["profile"]["ask"],
): Task<Profile> {
  const { summary, checkpoints } = player.history;
  const marks = player.execution.info.stops.some(({ tag }) => tag === "mark");
  const width = Math.max(1, Math.ceil((to - from) / columns));
  const isLong = to - from > Math.max(columns * 128, QUICK_SLICES * player.slice);
  const isCostly = checkpoints.isSlow(to) && to - from > ENOUGH_SPANS * summary.grain;
  const hurried = (rough && isLong) || isCostly;
  const result: Column[] = [];

  let at = from;
  while (at < to) {
    const step = at;
    const goal = Math.min(step + width, to);
    let column: Span | undefined;
    let height = 0;
    while (at < goal) {
      let span = summary.at(at);
      const fits = width > 1 && span?.from === at && span.to <= Math.min(goal + width, to);
      if (!span || !(fits || hurried)) {
        yield* player.seek(at);
        if (player.execution.stop < 0) break;
        const { depth } = player.execution;
        span = player.advance(Math.min(goal, span?.to ?? goal) - at);
        height = marks ? span.before.marks - span.before.unmarks : depth;
        yield;
      }
      column = column ? join(column, span) : span;
      at = span.to;
    }
    if (!column) break;
    const { extent, before, after } = column;
    const [low, high] = marks
      ? [extent.lowLevel, extent.highLevel]
      : [extent.lowDepth, extent.highDepth];
    const solutions = after.solutions - before.solutions;
    result.push(
      width === 1 ? { step, low: height, high: height, solutions } : { step, low, high, solutions },
    );
  }
  return { columns: result, to: Math.min(at, to) };
}
