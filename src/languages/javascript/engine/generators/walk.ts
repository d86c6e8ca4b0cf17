/**
 * A built-in that iterates, such as `Array.from` or an iterator helper, cannot pause. Each is
 * therefore done here as a walk: pull an item, perhaps call back, and let a recipe decide what
 * follows. A walk makes one call at a time and keeps all that it knows in its fields, so it can wait
 * on the stack in a hidden frame, and be copied.
 */
import {
  BUDGET,
  type Closable,
  type CompiledFunction,
  type SavedFrame,
  UNSET,
} from "../compiled.ts";
import { share } from "../copy/builtIns.ts";
import { type Cursor, checked } from "../iteration.ts";
import { received, registers, save, threw, vm } from "../vm.ts";
import { callMethod, close, pull, pulled } from "./cursors.ts";
import { type Kind, type Progress, RECIPES } from "./recipes.ts";

const pullNext: CompiledFunction = (walk, _, depth, budget) =>
  pull((walk as Walk).inner ?? (walk as Walk).source, undefined, depth, budget);

const closeNext: CompiledFunction = (walk, _, depth, budget) =>
  close((walk as Walk).inner ?? (walk as Walk).source, undefined, depth, budget);

const callBack: CompiledFunction = (walk, _, depth, budget) => {
  const { kind, callback, self, result, item, index } = walk as Walk;
  return kind === "reduce"
    ? callMethod(callback, self, depth, budget, result, item, index)
    : callMethod(callback, self, depth, budget, item, index);
};

export class Walk implements Closable, Progress {
  kind: Kind;
  source: Cursor;
  callback: unknown;
  self: unknown;
  limit = Infinity;
  result: unknown;
  item: unknown;
  index = -1;
  inner: Cursor | undefined;
  /** What the call in progress will give. */
  awaits: "nothing" | "item" | "answer" | "closing" = "nothing";
  done = false;

  constructor(kind: Kind, source: Cursor, callback?: unknown) {
    this.kind = kind;
    this.source = source;
    this.callback = callback;
    this.result = RECIPES[kind].start?.();
  }

  /** Takes what the last call gave, and gives the next to make, or nothing once there is a result. */
  advance(given: unknown): CompiledFunction | undefined {
    switch (this.awaits) {
      case "nothing":
        return this.kind === "take" && this.index + 1 >= this.limit ? this.stop() : this.more();
      case "item":
        return this.receive(given as IteratorResult<unknown>);
      case "answer":
        return this.decide(given);
      case "closing":
        checked(given as IteratorResult<unknown>);
        if (!this.inner) return this.end();
        this.inner = undefined;
        return closeNext;
    }
  }

  receive(result: IteratorResult<unknown>): CompiledFunction | undefined {
    const { inner, source } = this;
    if (inner) {
      if (pulled(inner, result)) return this.give(inner.value);
      this.inner = undefined;
      return this.more();
    }
    if (!pulled(source, result)) return this.end();
    this.item = source.value;
    this.index++;
    if (this.callback === undefined || this.result === UNSET) return this.decide(this.item);
    this.awaits = "answer";
    return callBack;
  }

  decide(answer: unknown): CompiledFunction | undefined {
    const verdict = RECIPES[this.kind].each(this, answer);
    return verdict === "give" ? this.give(this.item) : this[verdict]();
  }

  more(): CompiledFunction {
    this.awaits = "item";
    return pullNext;
  }

  stop(): CompiledFunction {
    this.awaits = "closing";
    return closeNext;
  }

  give(value: unknown): undefined {
    this.awaits = "nothing";
    this.result = { value, done: false };
  }

  end(): undefined {
    if (this.result === UNSET)
      throw new TypeError("Reduce of a done iterator with no initial value");
    this.awaits = "nothing";
    this.done = true;
    if (RECIPES[this.kind].lazy) this.result = { value: undefined, done: true };
  }

  needsClosing(): boolean {
    return this.inner?.needsClosing() || this.source.needsClosing();
  }

  abandon(): void {
    this.inner?.abandon();
    this.source.abandon();
    this.awaits = "nothing";
    this.done = true;
  }
}
share(Walk.prototype);

/** Goes on with a walk, as a call made from `depth`. `first` gives the first call to make. */
export function proceed(
  walk: Walk,
  depth: number,
  steps: number,
  first = (): CompiledFunction | undefined => walk.advance(undefined),
): unknown {
  const site = vm.program.walkSite;
  let budget = steps;
  try {
    for (let code = first(); code;) {
      const given = code(walk, undefined, depth, budget);
      budget = registers[BUDGET];
      if (budget < 0) return save([site, depth, undefined as never, walk], budget);
      code = walk.advance(given);
    }
  } catch (error) {
    // A native throw would not tell the caller how much of the budget has been spent.
    walk.abandon();
    threw(error, site);
    return save([site, depth, undefined as never, walk], budget);
  }
  registers[BUDGET] = budget;
  return walk.result;
}

export function resumeWalk(frame: SavedFrame, budget: number): unknown {
  const walk = frame[3] as Walk;
  return proceed(walk, frame[1], budget, () => walk.advance(received()));
}

/** An array of all that a cursor has left. */
export const drain: CompiledFunction = (from, _, depth, budget) =>
  proceed(new Walk("toArray", from as Cursor), depth, budget);
