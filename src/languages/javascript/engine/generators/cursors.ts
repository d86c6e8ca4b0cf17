/**
 * In a program that has generators, a loop calls its iterator's methods as it would any function,
 * so that they can pause. These have the form of compiled code, with the cursor in place of a scope.
 */

import { codeToCall } from "../calls.ts";
import { Closure, found } from "../closure.ts";
import { type Activation, BUDGET, type CompiledFunction } from "../compiled.ts";
import { callable } from "../errors.ts";
import { type Cursor, checked, cursor, IteratorCursor, isPlainArray } from "../iteration.ts";
import { Slots } from "../slots.ts";
import { registers } from "../vm.ts";
import { closedAsUsual, closeIfIdle, idleChain } from "./closing.ts";
import { activationOf, resume, usual } from "./generator.ts";

const ITSELF = Iterator.prototype[Symbol.iterator];

export class SteppedCursor extends IteratorCursor {
  /** Found on first use, since a copy's generator has no slots until the whole copy is filled. */
  #generator: Activation | undefined;

  /** The generator that a call of `next` resumes, if that is all it does. */
  get generator(): Activation | undefined {
    if (this.next === usual.next) this.#generator ??= activationOf(this.iterator);
    return this.#generator;
  }

  override needsClosing(): boolean {
    const activation = !this.done && closedAsUsual(this.iterator);
    return activation ? !idleChain(activation) : super.needsClosing();
  }

  override close(): void {
    const activation = !this.done && closedAsUsual(this.iterator);
    if (activation && closeIfIdle(activation)) this.done = true;
    else super.close();
  }
}

/** A cursor over what is an iterator already. */
export function cursorOver(iterator: Iterator<unknown>): Cursor {
  return new SteppedCursor(iterator, callable(iterator.next, "next") as never, false);
}

export function steppedCursor(source: unknown, text: string, method?: string): Cursor {
  const isItself =
    !method && (source as Iterable<unknown> | undefined)?.[Symbol.iterator] === ITSELF;
  return isItself
    ? cursorOver(source as Iterator<unknown>)
    : cursor(source, text, method, SteppedCursor);
}

/** Whether to iterate `source` may run the program's own code. */
export function isOwnIterable(source: unknown): boolean {
  const open = (source as Iterable<unknown> | undefined)?.[Symbol.iterator];
  return Closure.is(open) || (open !== undefined && Slots.of(source) !== undefined);
}

/** What is not iterable at all needs one too, since a cursor can name it in the error. */
export function needsCursor(source: unknown): boolean {
  if (isPlainArray(source)) return false;
  return isOwnIterable(source) || !(source as Iterable<unknown> | undefined)?.[Symbol.iterator];
}

export function callMethod(
  method: unknown,
  self: unknown,
  depth: number,
  budget: number,
  ...args: unknown[]
): unknown {
  return codeToCall(method, "The iterator's method")(found.scope, self, depth, budget, ...args);
}

function atOnce(result: unknown, budget: number): unknown {
  registers[BUDGET] = budget;
  return result;
}

/** Asks for the next value. `pulled` takes the answer. */
export const pull: CompiledFunction = (from, _, depth, budget) => {
  if (!(from instanceof SteppedCursor) || from.done) return atOnce({ done: true }, budget);
  // An iterator that throws is not closed.
  from.done = true;
  const { generator } = from;
  if (generator) return resume(generator, "next", undefined, depth, budget);
  return callMethod(from.next, from.iterator, depth, budget);
};

/** Moves the cursor on, given what `pull` returned, or gives false. */
export function pulled(from: Cursor, result: IteratorResult<unknown>): boolean {
  return from instanceof SteppedCursor ? from.take(result) : from.step();
}

/** Leaves a loop. What it returns has to be `checked`. */
export const close: CompiledFunction = (from, _, depth, budget) => {
  if (!(from instanceof SteppedCursor) || from.done) return atOnce({}, budget);
  from.done = true;
  const leave = from.iterator.return;
  const isMissing = leave === undefined || leave === null;
  return isMissing ? atOnce({}, budget) : callMethod(leave, from.iterator, depth, budget);
};

/** One turn of a `yield*`: passes on whatever resumed the generator, which is given as `this`. */
export const delegate: CompiledFunction = (to, activation, depth, budget) => {
  const { by, sent } = activation as Activation;
  const inner = to as Cursor;
  if (inner instanceof SteppedCursor) {
    const { generator } = inner;
    if (generator && by === "next") return resume(generator, by, sent, depth, budget);
    const method = by === "next" ? inner.next : inner.iterator[by];
    if (method !== undefined && method !== null) {
      return callMethod(method, inner.iterator, depth, budget, sent);
    }
  }
  if (by === "return") return atOnce({ value: sent, done: true }, budget);
  if (by === "next") {
    const done = !inner.step();
    return atOnce({ value: done ? undefined : inner.value, done }, budget);
  }
  inner.close();
  throw new TypeError("The iterator does not provide a 'throw' method");
};

export function isDone(result: IteratorResult<unknown>): boolean | undefined {
  return checked(result).done;
}
