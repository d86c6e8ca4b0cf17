/**
 * Ends a run that holds too much, before the host ends the whole page. Weighing takes as long as the
 * state is large, so it is done rarely: when growth as it was last seen would reach the limit, or
 * else when the run has taken many times as long as a weighing. The steps at which it is done follow
 * from the run alone, so every replay ends at the same one, and only the first has to weigh.
 */
import type { Program } from "../compiled.ts";
import type { State } from "../moment.ts";
import { weigh } from "./weigh.ts";

const MAX_BYTES = 500e6;

const FIRST_STEP = 16;
const USUAL_GAP = 2 ** 18;
const STEPS_A_VISIT = 1500;

interface Reading {
  step: number;
  bytes: number;
}

/** The steps after `now` in which a state that goes on growing as it has will pass `goal` bytes. */
function stepsToReach(goal: number, before: Reading, now: Reading): number {
  if (now.bytes <= before.bytes) return Infinity;
  const steadily = ((goal - now.bytes) * (now.step - before.step)) / (now.bytes - before.bytes);
  const power = Math.log(now.bytes / before.bytes) / Math.log(now.step / before.step);
  // From far away, a small error in the power would be a large one in the bytes.
  const margin = now.bytes < goal / 16 ? 0.25 : 0;
  const rounded = Math.round(Math.min(Math.max(power, 1), 3) * 8) / 8;
  return Math.min(steadily, now.step * ((goal / now.bytes) ** (1 / (rounded + margin)) - 1));
}

/** All executions of one program share this. */
export class MemoryLimit {
  /** The step at which the run is next weighed, or at which it ends. */
  due = FIRST_STEP;
  #last: Reading = { step: 1, bytes: 1 };
  #isPassed = false;
  readonly #bytes: number;

  constructor(bytes = MAX_BYTES) {
    this.#bytes = bytes;
  }

  /** Called at the step that is due. Gives the error with which the run ends there, if it does. */
  check(program: Program, state: State): Error | undefined {
    if (!this.#isPassed) this.#weigh(program, state);
    if (!this.#isPassed) return undefined;
    return new RangeError(`The program's data grew past ${this.#bytes / 1e6} MB of memory.`);
  }

  #weigh(program: Program, state: State): void {
    const { step } = state;
    const quick = weigh(program, state, this.#bytes, "quick");
    const { bytes, work } =
      quick.bytes > this.#bytes ? weigh(program, state, this.#bytes, "whole") : quick;
    this.#isPassed = bytes > this.#bytes;
    if (this.#isPassed) return;
    const affordable = Math.max(Math.min(3 * step, USUAL_GAP), STEPS_A_VISIT * work);
    const safe = stepsToReach(1.1 * this.#bytes, this.#last, { step, bytes });
    this.due = step + Math.ceil(Math.min(affordable, safe));
    this.#last = { step, bytes };
  }
}
