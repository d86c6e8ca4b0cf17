/**
 * What is known of one run's calls. A list of calls that has been asked for is kept: once its
 * parent has ended it never changes. The lists along the unfinished path do go stale as the horizon
 * moves, but while a call deeper down is still unfinished, all that has changed above it is the
 * totals. So a step costs a question or two about the tip of the path, however long the path is.
 */
import type { Branch, Branches } from "../../../runtime/branch.ts";
import type { Counters } from "../../../runtime/moment.ts";
import type { Move } from "../../../runtime/move.ts";
import type { Answer, Question, Topic } from "../../../runtime/protocol.ts";
import type { Furthest } from "../../session.ts";

export type Ask = <T extends Topic>(question: Question<T>) => Promise<Answer<T>>;
export type Call = Pick<Branch, "step" | "depth" | "end">;

const KEPT = 20_000;

function keyOf(parent?: Call, after?: number): string {
  return `${parent?.step} ${parent?.depth} ${after}`;
}

/** An unfinished generator may be paused, so nothing can be assumed of it. */
function isRunning({ end, frame }: Branch): boolean {
  return end === undefined && frame.call === undefined;
}

function grown(branch: Branch, then: Counters, now: Counters): Branch {
  const inside = { ...branch.inside };
  for (const key of Object.keys(inside) as (keyof Counters)[]) inside[key] += now[key] - then[key];
  return { ...branch, inside };
}

export class CallCache {
  #lists = new Map<string, { page: Branches; furthest: Furthest }>();
  /** The calls most recently found by `enclosing`, by depth. */
  readonly found = new Map<number, Call>();
  /** The functions whose calls are listed, if not all. */
  readonly functions?: string[];

  constructor(functions?: string[]) {
    this.functions = functions;
  }

  /** One page of the calls that `parent` makes by step `furthest`. */
  async calls(ask: Ask, furthest: Furthest, parent?: Call, after?: number): Promise<Branches> {
    const key = keyOf(parent, after);
    const known = this.#lists.get(key);
    let page: Branches | undefined;
    if (known && known.furthest.step <= furthest.step) {
      const { branches, more } = known.page;
      const isFull = more !== undefined && branches.every(({ end }) => end !== undefined);
      const settled = isFull || (parent?.end ?? Infinity) <= known.furthest.step;
      if (settled || known.furthest.step === furthest.step) return known.page;
      const last = branches.at(-1);
      if (last && isRunning(last) && this.#lists.has(keyOf(last))) {
        const tip = (await this.calls(ask, furthest, last)).branches.at(-1);
        if (tip && isRunning(tip)) {
          page = {
            branches: branches.with(-1, grown(last, known.furthest.counters, furthest.counters)),
          };
        }
      }
    }
    page ??= await ask<"branches">({
      topic: "branches",
      parent: parent && { step: parent.step, depth: parent.depth },
      horizon: furthest.step,
      after,
      functions: this.functions,
    });
    if (this.#lists.size >= KEPT) this.#lists.clear();
    this.#lists.set(key, { page, furthest });
    return page;
  }

  /** The call at `depth` that is in progress at `here`, found from below. */
  async enclosing(ask: Ask, here: Call, depth: number): Promise<Call> {
    const peek = (from: Call, move: Move): Promise<Call> =>
      ask<"peek">({ topic: "peek", from: from.step, move });
    let at = here;
    while (at.depth > depth && at.step > 0) at = await peek(at, { by: "out", back: true });
    const call = { step: (await peek(at, { to: "call-start" })).step, depth };
    this.found.set(depth, call);
    return call;
  }
}
