import type { Branch, Branches, BranchesQuestion } from "./branch.ts";
import type { Player, Task } from "./history/player.ts";
import type { Counters, Frame } from "./moment.ts";
import { shallowerThan } from "./travel/events.ts";
import { type Event, first } from "./travel/scan.ts";

const PAGE = 50;
const CACHED_PAGES = 2000;

/** A call, and how much of it has been looked through for its end. */
interface Call {
  head: Pick<Branch, "step" | "depth" | "frame" | "caller" | "outer">;
  begun: Counters;
  searched: number;
  finished?: Branch & { end: number; closesParent: boolean };
}

function since(begun: Counters, now: Counters, calls: number): Counters {
  return {
    calls: calls - begun.calls + 1,
    marks: now.marks - begun.marks,
    unmarks: now.unmarks - begun.unmarks,
    deadEnds: now.deadEnds - begun.deadEnds,
    solutions: now.solutions - begun.solutions,
  };
}

/** The call tree of one run, worked out a level at a time as it is asked for. */
export class CallTree {
  private readonly player: Player;
  private readonly pages = new Map<string, Call[]>();

  constructor(player: Player) {
    this.player = player;
  }

  *branches({ parent, horizon, after }: BranchesQuestion): Task<Branches> {
    const depth = parent?.depth ?? 0;
    let at = after === undefined ? (parent?.step ?? 0) : yield* this.skip(depth, after, horizon);
    const key = `${depth} ${at}`;
    const calls = this.pages.get(key) ?? [];
    if (this.pages.size > CACHED_PAGES) this.pages.clear();
    this.pages.set(key, calls);

    const branches: Branch[] = [];
    while (at <= horizon) {
      const call = calls[branches.length] ?? (yield* this.nextCall(depth, at, horizon));
      if (!call || call.head.step > horizon) break;
      if (branches.length === PAGE) return { branches, more: at - 1 };
      calls[branches.length] = call;
      yield* this.findEnd(call, depth, horizon);
      if (!call.finished || call.finished.end > horizon) {
        yield* this.player.seek(horizon);
        const now = this.player.execution.tally();
        branches.push({ ...call.head, inside: since(call.begun, now, now.calls) });
        break;
      }
      const { closesParent, ...branch } = call.finished;
      branches.push(branch);
      if (closesParent) break;
      at = branch.end + 1;
    }
    return { branches };
  }

  /** The first step from which the call at `depth` can make a call that begins after `step`. */
  private *skip(depth: number, step: number, horizon: number): Task<number> {
    yield* this.player.seek(step);
    if (this.player.execution.depth <= depth) return step;
    const left = shallowerThan(depth + 1, "after");
    const span = (yield* first(this.player, [left], step, horizon))?.span;
    return span && span.extent.lowDepth >= depth ? span.to : Infinity;
  }

  /** The next call that the call at `depth` makes, from step `from`, unless it returns first. */
  private *nextCall(depth: number, from: number, horizon: number): Task<Call | undefined> {
    const { player } = this;
    yield* player.seek(from);
    if (player.execution.depth <= depth) {
      const deeper: Event = { lands: "after", test: ({ extent }) => extent.highDepth > depth };
      const closed = shallowerThan(depth, "after");
      const sighting = yield* first(player, [closed, deeper], from, horizon);
      if (!sighting || sighting.events.includes(closed)) return;
      yield* player.seek(sighting.span.to);
      // A call that a built-in makes can come and go within one step.
      if (player.execution.depth <= depth) {
        return yield* this.nextCall(depth, sighting.span.to, horizon);
      }
    }
    if (player.execution.stop < 0) return;
    const { step, stack, outer, counters, depth: own } = player.execution.moment(2);
    const head = { step, depth: own, frame: stack[0] as Frame, caller: stack[1], outer };
    return { head, begun: counters, searched: step };
  }

  private *findEnd(call: Call, parentDepth: number, horizon: number): Task<void> {
    if (call.finished || call.searched > horizon) return;
    const { player } = this;
    const left = shallowerThan(parentDepth + 1, "after");
    const span = (yield* first(player, [left], call.searched, horizon + 1))?.span;
    call.searched = horizon + 1;
    if (!span) return;
    call.searched = span.from;
    yield* player.seek(span.from);
    call.finished = {
      ...call.head,
      end: span.from,
      returned: player.execution.moment(1).returning,
      inside: since(call.begun, span.after, span.before.calls),
      closesParent: span.extent.lowDepth < parentDepth,
    };
  }
}
