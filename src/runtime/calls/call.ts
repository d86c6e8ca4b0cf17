import type { Branch } from "../branch.ts";
import { indexAt } from "../history/ordered.ts";
import type { Player, Task } from "../history/player.ts";
import type { Counters } from "../moment.ts";
import { shallowerThan } from "../travel/events.ts";
import { first } from "../travel/scan.ts";

type Head = Pick<Branch, "step" | "depth" | "frame" | "caller" | "outer">;

/** A call as it comes on to the stack. */
export interface Entry {
  head: Head;
  counters: Counters;
  /** How many frames came with it, itself included. */
  frames: number;
}

/** One unbroken stay on the stack. A generator has one for each time that it is resumed. */
export interface Stay {
  step: number;
  depth: number;
  /** The run's counters, less what the call had done in earlier stays. */
  base: Counters;
  /** The step from which its end is still to be looked for. */
  searched: number;
  left?: { step: number; inside: Counters; lowDepth: number };
}

function minus(a: Counters, b: Counters): Counters {
  return {
    calls: a.calls - b.calls,
    marks: a.marks - b.marks,
    unmarks: a.unmarks - b.unmarks,
    deadEnds: a.deadEnds - b.deadEnds,
    solutions: a.solutions - b.solutions,
  };
}

/** One call, as far as it has been followed. */
export class Call {
  readonly head: Head;
  readonly stays: Stay[] = [];
  /** Present once it has left the stack for good. */
  ending?: Pick<Branch, "returned" | "exit">;

  constructor({ head, counters, frames }: Entry) {
    this.head = head;
    this.enter(head, { ...counters, calls: counters.calls - frames });
  }

  enter({ step, depth }: Head, counters: Counters): void {
    const earlier = this.stays.at(-1)?.left?.inside;
    const base = earlier ? minus(counters, earlier) : counters;
    this.stays.push({ step, depth, base, searched: step });
  }

  /** Its first stay that begins at `step` or later. */
  stayFrom(step: number): Stay | undefined {
    return this.stays[indexAt(this.stays, step - 1) + 1];
  }

  /** Looks for the end of its latest stay, as far as `horizon`. */
  *follow(player: Player, horizon: number): Task<Stay["left"]> {
    const stay = this.stays.at(-1) as Stay;
    if (stay.left || stay.searched > horizon) return stay.left;
    const leaves = shallowerThan(stay.depth, "after");
    const span = (yield* first(player, [leaves], stay.searched, horizon + 1))?.span;
    stay.searched = span?.from ?? horizon + 1;
    if (!span) return;
    yield* player.seek(span.from);
    const { returning, stack } = player.execution.moment(1);
    const exit = stack[0]?.stop;
    const isSuspended = exit?.yields && this.head.frame.call !== undefined;
    if (!isSuspended) this.ending = { returned: returning, exit };
    const inside = minus({ ...span.after, calls: span.before.calls }, stay.base);
    stay.left = { step: span.from, inside, lowDepth: span.extent.lowDepth };
    return stay.left;
  }

  /** What is known of it by `horizon`. A generator that is `abandoned` ends at its last `yield`. */
  *seenBy(player: Player, horizon: number, abandoned: boolean): Task<Branch> {
    const stay = this.stays[indexAt(this.stays, horizon)];
    if (!stay.left || stay.left.step > horizon) {
      return { ...this.head, inside: minus(yield* player.tallyAt(horizon), stay.base) };
    }
    const { step, inside } = stay.left;
    const isOver = stay === this.stays.at(-1) && (this.ending || abandoned);
    return { ...this.head, inside, ...(isOver && { ...this.ending, end: step }) };
  }
}
