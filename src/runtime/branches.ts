/**
 * The call tree of one run, worked out a page of siblings at a time. A page walks once through its
 * parent's life: to the next call, to that call's end, and so on, and goes on from there when the
 * horizon moves. A generator is one call with several stays on the stack. They are gathered by the
 * page that lists it, so the page beneath it asks that one where to go on after each `yield`.
 */
import type { Branch, Branches, BranchesQuestion } from "./branch.ts";
import { Call, type Entry } from "./calls/call.ts";
import { Entries } from "./calls/entries.ts";
import type { Player, Task } from "./history/player.ts";

const PAGE = 50;
const CACHED_PAGES = 8000;

type Parent = NonNullable<BranchesQuestion["parent"]>;

const ROOT: Parent = { step: 0, depth: 0 };

interface Page {
  calls: Call[];
  /** Calls that begin by this step belong to an earlier page. */
  after: number;
  /** The first step of the first call that there was no room for. */
  overflow?: number;
  /** How far the walk has come, and the call that it is in. */
  at: number;
  running?: Call;
  /** The parent's depth, while it is on the stack. */
  depth?: number;
  /** The step after the parent's last. */
  closed?: number;
  /** Where the parent is listed, if it is a generator. */
  generator?: { call: Call; page: Page };
}

export class CallTree {
  private readonly player: Player;
  private readonly pages = new Map<string, Page>();
  /** The first step of each generator met, by `Frame.call`. */
  private readonly begun = new Map<number, number>();
  private functions?: string[];
  private entries: Entries;

  constructor(player: Player) {
    this.player = player;
    this.entries = new Entries(player);
  }

  *branches({ parent = ROOT, horizon, after, functions }: BranchesQuestion): Task<Branches> {
    if (this.pages.size > CACHED_PAGES || String(functions) !== String(this.functions)) {
      this.pages.clear();
      this.begun.clear();
      this.functions = functions;
      this.entries = new Entries(this.player, functions);
    }
    const page = yield* this.pageOf(parent, after);
    yield* this.walk(page, horizon);
    const { calls, closed = Infinity, overflow } = page;
    const isPaused = calls.some(({ ending, stays }) => !ending && stays.at(-1)?.left);
    if (isPaused) yield* this.player.seek(horizon);
    const isOver = isPaused && (closed <= horizon + 1 || this.player.execution.stop < 0);
    const branches: Branch[] = [];
    for (const call of calls.filter(({ head }) => head.step <= horizon)) {
      branches.push(yield* call.seenBy(this.player, horizon, isOver));
    }
    return overflow && overflow <= horizon ? { branches, more: overflow - 1 } : { branches };
  }

  private *pageOf(parent: Parent, after = -1): Task<Page> {
    const key = `${parent.depth} ${parent.step} ${after}`;
    const known = this.pages.get(key);
    if (known) return known;
    const generator = parent.depth ? yield* this.generatorAt(parent) : undefined;
    const at = Math.max(parent.step, after);
    const page = { calls: [], after, at, depth: parent.depth, generator };
    this.pages.set(key, page);
    return page;
  }

  /** Finds where a generator is listed, by going down to it from the root. */
  private *generatorAt({ step, depth }: Parent): Task<Page["generator"]> {
    if (!this.player.execution.info.stops.some(({ yields }) => yields)) return;
    yield* this.player.seek(step);
    const { execution } = this.player;
    if (execution.moment(execution.depth - depth + 1).stack.at(-1)?.call === undefined) return;

    const holds = ({ stays }: Call): boolean =>
      stays.some((stay) => stay.step <= step && step <= (stay.left?.step ?? step));
    for (let above = ROOT, after: number | undefined; ;) {
      const page = yield* this.pageOf(above, after);
      yield* this.walk(page, step);
      const call = page.calls.find(holds);
      if (call?.head.step === step && call.head.depth === depth) return { call, page };
      if (call) [above, after] = [call.head, undefined];
      else if (page.overflow && page.overflow <= step) after = page.overflow - 1;
      else return;
    }
  }

  private *walk(page: Page, horizon: number): Task<void> {
    while (page.closed === undefined) {
      if (page.depth === undefined) {
        if (!(yield* this.resume(page, horizon))) return;
      } else if (page.running) {
        const left = yield* page.running.follow(this.player, horizon);
        if (!left) return;
        page.running = undefined;
        page.at = left.step + 1;
        if (left.lowDepth < page.depth) page.depth = undefined;
      } else {
        if (page.at > horizon) return;
        if (page.overflow && page.calls.every(({ ending }) => ending)) return;
        const { at, entry, parentLeft } = yield* this.entries.next(page.depth, page.at, horizon);
        page.at = at;
        if (entry) this.admit(page, entry);
        else if (parentLeft) page.depth = undefined;
        else return;
      }
    }
  }

  /** Moves to the parent's next stay on the stack, and says whether it has one by `horizon`. */
  private *resume(page: Page, horizon: number): Task<boolean> {
    const { generator } = page;
    if (generator) yield* this.walk(generator.page, horizon);
    const stay = generator?.call.stayFrom(page.at);
    if (stay) [page.at, page.depth] = [stay.step, stay.depth];
    else page.closed = generator && !generator.call.ending ? generator.page.closed : page.at;
    return stay !== undefined;
  }

  private admit(page: Page, entry: Entry): void {
    const { step, frame } = entry.head;
    const id = frame.call;
    page.running = page.calls.find(({ head }) => id !== undefined && head.frame.call === id);
    if (page.running) {
      page.running.enter(entry.head, entry.counters);
      return;
    }
    page.running = new Call(entry);
    if (id !== undefined && !this.begun.has(id)) this.begun.set(id, step);
    if ((this.begun.get(id ?? NaN) ?? step) <= page.after) return;
    if (page.calls.length < PAGE) page.calls.push(page.running);
    else page.overflow ??= step;
  }
}
