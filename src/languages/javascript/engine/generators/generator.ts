/**
 * A native generator could not be copied. But a compiled function can already be saved as a frame
 * and resumed from it, so a generator is such a frame, kept off the stack. A `yield` saves it and
 * returns to whoever resumed it.
 */
import { MAX_DEPTH } from "../../../../runtime/execution.ts";
import {
  ACTIVATION,
  type Activation,
  BUDGET,
  DEPTH_LIMIT,
  type Resumption,
  type SavedFrame,
} from "../compiled.ts";
import { Slots } from "../slots.ts";
import { deeper, registers, save, totals, vm } from "../vm.ts";

/** What all generators inherit from. methods.ts fills it. */
export const GENERATOR: object = Object.create(Iterator.prototype);
/** What all generator functions inherit from. */
export const GENERATOR_FUNCTION: object = Object.create(Function.prototype);

/** The `next` that generators have unless a program replaces it. */
export const usual: { next?: unknown } = {};

export function activationOf(value: unknown): Activation | undefined {
  const slots = Slots.of(value);
  return slots && "routine" in slots ? (slots as Activation) : undefined;
}

/** What calling a generator function gives. */
export function generator(frame: SavedFrame, routine: number): object {
  const activation: Activation = {
    routine,
    frame,
    running: false,
    id: 0,
    resumptions: 0,
    by: "next",
    sent: undefined,
  };
  frame[ACTIVATION] = activation;
  return new Slots(Object.create(GENERATOR), activation);
}

/** Runs a generator up to its next `yield`, as a call made from `depth`. */
export function resume(
  activation: Activation,
  by: Resumption,
  sent: unknown,
  depth: number,
  budget: number,
): unknown {
  const { frame } = activation;
  if (activation.running) throw new TypeError("Generator is already running");
  activation.frame = undefined;
  if (frame === undefined || (by !== "next" && activation.resumptions === 0)) {
    if (by === "throw") throw sent;
    registers[BUDGET] = budget;
    return { value: by === "return" ? sent : undefined, done: true };
  }
  activation.running = true;
  activation.by = by;
  activation.sent = sent;
  if (activation.resumptions++ === 0) {
    activation.id = ++vm.world.generators;
    totals[0]++;
  } else if (depth >= MAX_DEPTH) {
    // An overflow takes back the call that caused it.
    totals[0]++;
  }
  frame[1] = depth + 1;
  const left = frame[1] > registers[DEPTH_LIMIT] ? deeper(frame[1], budget) : budget;
  // A chain of `yield*` has no stop at which the native stack could unwind.
  if (frame[1] > vm.ceiling) return save(frame, left);
  return vm.program.routines[activation.routine].resume(frame, left);
}

/** Called as a generator yields `result`. */
export function suspend(frame: SavedFrame, result: unknown): unknown {
  const activation = frame[ACTIVATION] as Activation;
  activation.frame = frame;
  activation.running = false;
  return result;
}

/** The value of the `yield` at which a generator has been resumed. */
export function sent(activation: Activation): unknown {
  if (activation.by === "throw") throw activation.sent;
  return activation.sent;
}

/** Called as a generator returns `value`. */
export function finished(activation: Activation, value: unknown): IteratorResult<unknown> {
  activation.running = false;
  return { value, done: true };
}
