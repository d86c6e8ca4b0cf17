/**
 * Finds the next call beneath a parent. When only some functions are wanted, the calls of the others
 * may number millions, so they are not visited one by one. Each stop is looked at once, to learn
 * whose it is, and from then on a span that passes only unwanted stops is skipped whole.
 */
import type { Player, Task } from "../history/player.ts";
import { shallowerThan } from "../travel/events.ts";
import { type Event, first } from "../travel/scan.ts";
import type { Entry } from "./call.ts";

/** Where a search stopped: at a call, just after the parent left the stack, or past the horizon. */
export interface Progress {
  at: number;
  entry?: Entry;
  parentLeft?: boolean;
}

export class Entries {
  private readonly player: Player;
  private readonly functions?: string[];
  /** Whether each stop that has been looked at is in one of `functions`. */
  private readonly wanted: boolean[] = [];

  constructor(player: Player, functions?: string[]) {
    this.player = player;
    this.functions = functions;
  }

  /** Searches from step `from`, beneath the call at `depth`. */
  *next(depth: number, from: number, horizon: number): Task<Progress> {
    const { player, wanted } = this;
    const parentLeft = shallowerThan(depth, "after");
    const helperLeft = shallowerThan(depth + 1, "after");
    const deeper: Event = { lands: "after", test: ({ extent }) => extent.highDepth > depth };
    const candidate: Event = {
      lands: "before",
      test: ({ before, after }) =>
        after.hits.some((hits, stop) => hits > before.hits[stop] && wanted[stop] !== false),
    };

    let at = from;
    while (at <= horizon) {
      yield* player.seek(at);
      if (player.execution.stop < 0) break;
      const isBeneath = player.execution.depth > depth;
      const entry = isBeneath ? this.entryHere(depth) : undefined;
      if (entry) return { at, entry };
      const events = isBeneath ? [parentLeft, helperLeft, candidate] : [parentLeft, deeper];
      const sighting = yield* first(player, events, at, horizon + 1);
      if (!sighting) break;
      const { span, events: seen } = sighting;
      if (seen.includes(candidate) && span.from > at) at = span.from;
      else if (seen.includes(parentLeft)) return { at: span.to, parentLeft: true };
      else at = span.to;
    }
    return { at: Math.max(at, horizon + 1) };
  }

  /** The outermost wanted call that is now on the stack above `parentDepth`. */
  private entryHere(parentDepth: number): Entry | undefined {
    const { execution } = this.player;
    const { stop, depth } = execution;
    if (this.wanted[stop] === false) return;
    const { step, stack, outer, counters } = execution.moment(depth - parentDepth + 1);
    const matches = stack
      .slice(0, depth - parentDepth)
      .map(({ name }) => this.functions?.includes(name) ?? true);
    this.wanted[stop] ||= matches[0];
    const index = matches.lastIndexOf(true);
    if (index < 0) return;
    const [frame, caller] = stack.slice(index);
    const head = { step, depth: depth - index, frame, caller, outer };
    return { head, counters, frames: index + 1 };
  }
}
