/*
 * Steps through stretches of a run and notes what each stop of the search changes. Describing a
 * moment is the costly part, so a stop that has changed nothing several times is no longer looked at.
 */

import { assigns, mentions, onlyLooks } from "../languages/lines.ts";
import type { Execution } from "../runtime/execution.ts";
import type { Task } from "../runtime/history/player.ts";
import type { Moment } from "../runtime/moment.ts";
import { obtain } from "../runtime/obtain.ts";
import { entriesOf, type Variables } from "../runtime/value.ts";
import type { Budget } from "./budget.ts";
import { Comparison } from "./changes.ts";
import { type FirstPass, SLICE } from "./firstPass.ts";
import type { Node, Pass, Rehearsal } from "./rehearsal.ts";
import type { Source } from "./source.ts";
import { isContainer, kindOf } from "./values.ts";

const STEP_WORK = 10;
const MOMENT_WORK = 150;
const QUIET_AFTER = 4;
/** A line that looks like a change may often make none, as a swap of an item with itself does. */
const DOUBTFUL_AFTER = 40;
const MOST_INNER = 64;
const RECEIVERS = ["this", "self"];

/** What a search call can see, less its own locals. */
function scopeOf({ stack, outer, depth }: Moment, node: Node): Variables {
  const { params, variables } = stack[depth - node.depth];
  const scope: Variables = {};
  for (const name of [...params, ...RECEIVERS])
    if (name in variables) scope[name] = variables[name];
  for (const name in outer) {
    if (!(name in variables) && kindOf(outer[name]) !== "opaque") scope[name] = outer[name];
  }
  return scope;
}

class Watcher {
  work = 0;
  readonly #execution: Execution;
  readonly #rehearsal: Rehearsal;
  /** By stop: how many more times it may change nothing and still be looked at. */
  readonly #patience = new Map<number, number>();
  readonly #seen = new Set<number>();
  /** By stop: the variables that its line names. */
  readonly #mentioned = new Map<number, string[]>();
  /** The search calls on the stack. */
  #open: Node[] = [];
  /** The frames that are known to have begun before this stretch. */
  #floor = 0;
  #last?: Node;
  #pending?: Pass;
  #isNovel = false;
  #baseline?: { scope: Variables; printed: number };
  readonly #suspended = new Map<number, Node>();

  constructor(execution: Execution, rehearsal: Rehearsal) {
    this.#execution = execution;
    this.#rehearsal = rehearsal;
  }

  /** Forgets the stack, after steps that were not watched. */
  resume(): void {
    this.#open = [];
    this.#floor = this.#execution.depth;
    this.#last = this.#pending = this.#baseline = undefined;
  }

  step(budget: Budget): void {
    const { stop, depth } = this.#execution;
    const { source, search, carriers } = this.#rehearsal;
    const owner = source.owners[stop];
    this.#isNovel ||= !this.#seen.has(stop);
    this.#seen.add(stop);
    let node = this.#open.at(-1);
    let moment: Moment | undefined;
    if (search.has(owner) && node?.depth !== depth) [node, moment] = this.#enter(owner);
    if (node && (search.has(owner) || carriers.has(owner))) this.#arrive(node, moment);
    else if (this.#pending && this.#pending.inner.length < MOST_INNER)
      this.#pending.inner.push(stop);

    this.work += STEP_WORK;
    const { lowDepth } = budget.run(this.#execution, 1);
    this.#floor = Math.min(this.#floor, lowDepth);
    while ((this.#open.at(-1)?.depth ?? 0) > lowDepth) {
      this.#last = this.#open.pop() as Node;
      if (this.#last.exit || !source.info.stops[stop].yields)
        this.#rehearsal.timeline.push({ leave: this.#last });
      this.#pending = this.#baseline = undefined;
    }
  }

  #look(down: number): Moment {
    this.work += MOMENT_WORK;
    return this.#execution.moment(this.#execution.depth - down + 1);
  }

  #enter(owner: number): [Node, Moment] {
    const { step, depth } = this.#execution;
    const { nodes, timeline } = this.#rehearsal;
    const parent = this.#open.at(-1);
    const moment = this.#look(parent?.depth ?? depth - 1);
    const [{ name, params, variables, call }, ...callers] = moment.stack;
    this.#pending = this.#baseline = undefined;
    const resumed = call === undefined ? undefined : this.#suspended.get(call);
    if (resumed) {
      resumed.depth = depth;
      this.#open.push(resumed);
      return [resumed, moment];
    }

    const callLine = callers[0]?.stop.line ?? 0;
    const node: Node = {
      owner,
      name,
      step,
      depth,
      parent,
      params,
      callLine,
      children: [],
      passes: [],
      own: new Map(),
    };
    if (depth > this.#floor) {
      node.entry = scopeOf(moment, node);
      node.call = parent?.passes.at(-1);
      const held = [moment.outer, ...callers.map((frame) => frame.variables)].flatMap(
        Object.values,
      );
      const fields = held.flatMap((value) => (kindOf(value) === "object" ? entriesOf(value) : []));
      const reachable = new Set([...held, ...fields.map(([, value]) => value)]);
      for (const param of parent ? params : []) {
        if (isContainer(variables[param]) && !reachable.has(variables[param]))
          node.own.set(param, step);
      }
    } else if (this.#last && !this.#last.parent) {
      this.#last.parent = node;
      node.children.push(this.#last);
    }
    if (call !== undefined) this.#suspended.set(call, node);
    parent?.children.push(node);
    nodes.push(node);
    timeline.push({ enter: node });
    this.#open.push(node);
    return [node, moment];
  }

  #isQuiet(stop: number): boolean {
    return this.#patience.get(stop) === 0;
  }

  #arrive(node: Node, known?: Moment): void {
    const { stop, step, depth } = this.#execution;
    const { source, passes, timeline } = this.#rehearsal;
    const { kind, yields } = source.info.stops[stop];
    const returns = kind === "return" && !yields && depth === node.depth;
    const pending = this.#baseline && this.#pending;
    const settles = pending && (this.#isNovel || !this.#isQuiet(pending.stop));
    if (known || returns || settles || !(this.#baseline || this.#isQuiet(stop))) {
      const moment = known ?? this.#look(node.depth);
      const scope = scopeOf(moment, node);
      if (settles) this.#settle(pending, scope, moment);
      else this.work += 2 * new Comparison(scope, scope).work;
      this.#baseline = { scope, printed: moment.output.total };
      if (returns) node.exit = { step, stop, value: moment.returning?.value, scope };
    }
    this.#isNovel = false;
    this.#pending = { node, stop, step, callsBefore: node.children.length, inner: [], changes: [] };
    node.passes.push(this.#pending);
    passes.push(this.#pending);
    timeline.push({ pass: this.#pending });
  }

  #settle(pass: Pass, after: Variables, { output }: Moment): void {
    const { scope: before, printed } = this.#baseline as { scope: Variables; printed: number };
    const code = this.#rehearsal.source.codeAt(pass.stop);
    const all = Object.keys(after);
    const mentioned = obtain(this.#mentioned, pass.stop, () =>
      all.filter((name) => mentions(code, name)),
    );
    const names = [...new Set([...mentioned, ...all])];
    const { changes, work } = new Comparison(before, after, names, (place) => assigns(code, place));
    Object.assign(pass, { changes, before, after });
    if (output.total > printed)
      pass.printed = output.lines.slice(printed - output.total).join("\n");
    for (const name of mentioned) {
      if (pass.node.params.includes(name) && assigns(code, name))
        obtain(pass.node.own, name, () => pass.step);
    }
    this.work += 2 * work;
    const patience =
      this.#patience.get(pass.stop) ?? (onlyLooks(code) ? QUIET_AFTER : DOUBTFUL_AFTER);
    const acted = changes.length > 0 || pass.printed !== undefined;
    this.#patience.set(pass.stop, acted ? Infinity : Math.max(0, patience - 1));
  }
}

/** Watches the search from its start, and then round each stop that is first reached later. */
export function* watch(
  execution: Execution,
  source: Source,
  first: FirstPass,
  budget: Budget,
): Task<Rehearsal> {
  const rehearsal: Rehearsal = { ...first, source, nodes: [], passes: [], timeline: [] };
  const watcher = new Watcher(execution, rehearsal);

  function* stretch(from: number, to: number, work: number): Task<void> {
    if (execution.step < from) {
      while (execution.step < from && execution.stop >= 0 && !budget.isLate) {
        budget.run(execution, Math.min(from - execution.step, 8 * SLICE));
        yield;
      }
      watcher.resume();
    }
    while (execution.stop >= 0 && execution.step < to && watcher.work < work && !budget.isLate) {
      watcher.step(budget);
      if (execution.step % 32 === 0) yield;
    }
  }

  const { firsts, search } = first;
  const starts = source.stopsOf(search).flatMap((stop) => firsts.get(stop) ?? []);
  if (starts.length === 0) return rehearsal;
  yield* stretch(Math.min(...starts) - 1, Infinity, budget.work);
  for (const step of new Set(
    firsts
      .values()
      .toArray()
      .sort((a, b) => a - b),
  )) {
    const isInSearch =
      step <= Math.max(...starts) + SLICE ||
      firsts
        .entries()
        .some(
          ([stop, at]) =>
            at === step && source.info.stops[stop].kind !== "return" && source.owners[stop] > 0,
        );
    if (isInSearch && step + SLICE > execution.step && watcher.work < 2 * budget.work) {
      yield* stretch(step - SLICE / 2, step + SLICE + SLICE / 4, 2 * budget.work);
    }
  }
  return rehearsal;
}
