import type { Execution, Extent } from "../runtime/execution.ts";

/**
 * How much of a run is rehearsed. It is counted in work, so that the result is the same every time.
 * Only a program whose own steps are very slow meets the clock.
 */
export class Budget {
  /** How far the run is followed at all. */
  readonly steps: number;
  /** How many steps are taken singly, to find the search. */
  readonly singleSteps: number;
  /** For watching the search's start, in values looked at. What is reached later gets as much. */
  readonly work: number;
  #milliseconds: number;

  constructor(slowness: number, milliseconds: number) {
    this.steps = 600_000 / slowness;
    this.singleSteps = 4_000 / Math.sqrt(slowness);
    this.work = 500_000 / slowness;
    this.#milliseconds = milliseconds;
  }

  get isLate(): boolean {
    return this.#milliseconds < 0;
  }

  /** The next pass covers the same steps, and may take this long. */
  allow(milliseconds: number): void {
    this.#milliseconds = Math.max(this.#milliseconds, 0) + milliseconds;
  }

  run(execution: Execution, steps: number): Extent {
    const began = performance.now();
    const extent = execution.run(steps);
    this.#milliseconds -= performance.now() - began;
    return extent;
  }
}
