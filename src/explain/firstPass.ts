/*
 * A first pass that describes nothing, and so is cheap. It takes its first steps one at a time, to
 * see which functions turn up inside themselves. Then it runs on in slices, to learn roughly where
 * each stop is first reached: a solution may come long after the part that can be watched closely.
 */

import { calls, isName } from "../languages/lines.ts";
import type { Execution } from "../runtime/execution.ts";
import type { Task } from "../runtime/history/player.ts";
import type { Moment } from "../runtime/moment.ts";
import { obtain } from "../runtime/obtain.ts";
import type { Budget } from "./budget.ts";
import type { Source } from "./source.ts";

export const SLICE = 256;
const DEEPEST = 60;
export const LAST_FRAMES = 40;

export interface FirstPass {
  search: Set<number>;
  /** The callbacks and wrappers through which the search recurses. */
  carriers: Set<number>;
  /** By stop: a step at most one slice before it is first reached. */
  firsts: Map<number, number>;
  /** The last step, if the run got there and did not return. */
  failure?: Moment;
}

interface Habits {
  /** By function: those seen above it on the stack. */
  under: Map<number, Set<number>>;
  /** By function: the functions that one call of it has called more than once. */
  repeats: Map<number, Set<number>>;
}

function* stepThrough(
  execution: Execution,
  source: Source,
  budget: Budget,
  firsts: FirstPass["firsts"],
): Task<Habits> {
  const habits: Habits = { under: new Map(), repeats: new Map() };
  const stack: { owner: number; called: number[] }[] = [];
  while (execution.stop >= 0 && execution.step < budget.singleSteps && !budget.isLate) {
    const { stop, step, depth } = execution;
    const owner = source.owners[stop];
    obtain(firsts, stop, () => step);
    if (stack.length < depth) {
      const caller = stack.at(-1);
      if (caller && caller.called.length < DEEPEST) {
        const repeats = obtain(habits.repeats, caller.owner, () => new Set());
        for (const earlier of caller.called)
          repeats.add(earlier * source.info.functions.length + owner);
        if (caller.called.filter((one) => one === owner).length < 2) caller.called.push(owner);
      }
      const under = obtain(habits.under, owner, () => new Set());
      for (const frame of stack.slice(-DEEPEST)) under.add(frame.owner);
      while (stack.length < depth)
        stack.push({ owner: stack.length === depth - 1 ? owner : -1, called: [] });
    }
    stack.length = Math.min(stack.length, budget.run(execution, 1).lowDepth);
    if (step % SLICE === 0) yield;
  }
  return habits;
}

function chooseSearch(
  source: Source,
  { under, repeats }: Habits,
  ran: Set<number>,
): Pick<FirstPass, "search" | "carriers"> {
  const { functions } = source.info;
  const isUnder = (inner: number, outer: number): boolean => !!under.get(inner)?.has(outer);
  const names = (owner: number, other: number): boolean =>
    source
      .stopsOf(new Set([owner]))
      .some(
        (stop) =>
          source.info.stops[stop].kind !== "return" || calls(source.codeAt(stop), functions[other]),
      ) && source.linesOf(new Set([owner])).some((code) => calls(code, functions[other]));
  const isNamed = (owner: number): boolean => isName(functions[owner]);
  const onManyLines = (owner: number): boolean => source.linesOf(new Set([owner])).length > 1;
  const recursive = new Set(
    [...ran].filter(
      (owner) =>
        isUnder(owner, owner) || (isNamed(owner) && onManyLines(owner) && names(owner, owner)),
    ),
  );
  const callersAmong = (others: Set<number>, owner: number): number[] => [
    ...others.intersection(under.get(owner) ?? new Set<number>()),
  ];
  const branches = (owner: number): boolean =>
    [...(repeats.get(owner) ?? [])].some(
      (pair) =>
        recursive.has(Math.floor(pair / functions.length)) &&
        recursive.has(pair % functions.length),
    );

  const nodes = new Set(
    [...recursive].filter((owner) => {
      const cycle = callersAmong(recursive, owner).filter(
        (other) => other !== owner && isUnder(other, owner),
      );
      if (!isNamed(owner)) return !cycle.some(isNamed) && (branches(owner) || cycle.length === 0);
      return branches(owner) || !cycle.some((other) => isNamed(other) && branches(other));
    }),
  );
  const isHelper = (owner: number): boolean =>
    callersAmong(nodes, owner).some((other) => !isUnder(other, owner));
  const search = new Set([...nodes].filter((owner) => !isHelper(owner)));
  const carries = (owner: number): boolean =>
    callersAmong(search, owner).some(
      (node) => isUnder(node, owner) || (!isNamed(owner) && names(owner, node)),
    );
  return {
    search,
    carriers: new Set([...ran].filter((owner) => !search.has(owner) && carries(owner))),
  };
}

export function* firstPass(execution: Execution, source: Source, budget: Budget): Task<FirstPass> {
  const firsts = new Map<number, number>();
  const habits = yield* stepThrough(execution, source, budget, firsts);
  let unreached = [...source.owners.keys()].filter((stop) => !firsts.has(stop));
  while (execution.stop >= 0 && execution.step < budget.steps && !budget.isLate) {
    const { step } = execution;
    budget.run(execution, SLICE);
    const { hits } = execution.tally();
    if (unreached.some((stop) => hits[stop] > 0)) {
      for (const stop of unreached) if (hits[stop] > 0) firsts.set(stop, step);
      unreached = unreached.filter((stop) => hits[stop] === 0);
    }
    yield;
  }
  const ran = new Set([...firsts.keys()].map((stop) => source.owners[stop]));
  const failed = execution.stop < 0 && execution.depth > 0;
  return {
    ...chooseSearch(source, habits, ran),
    firsts,
    failure: failed ? execution.moment(LAST_FRAMES) : undefined,
  };
}
