import { expect, test } from "vitest";
import { generate } from "./generate.ts";
import {
  natively,
  pausedOnce,
  restoredAtEveryStep,
  resultOf,
  stepwiseTally,
  straight,
  travelled,
} from "./oracle.ts";

const PROGRAMS = Number(process.env.GENERATED_PROGRAMS ?? 40);
const FIRST = Number(process.env.GENERATED_FROM ?? 0);

test("generated programs behave as they do natively, wherever they are paused and restored", () => {
  let steps = 0;
  for (let seed = FIRST; seed < FIRST + PROGRAMS; seed++) {
    const source = generate(seed);
    const expected = natively(source);
    expect(expected.error, source).toBeUndefined();
    const whole = straight(source);
    expect(resultOf(whole), `seed ${seed}`).toEqual(expected);
    const { run } = travelled(source, seed, Math.ceil(whole.step / 20));
    expect(run.moment(0), `seed ${seed}`).toEqual(whole.moment(0));
    const resumed = pausedOnce(source, Math.floor(whole.step / 3));
    expect([resumed.moment(0), resumed.tally()], `seed ${seed}`).toEqual([
      whole.moment(0),
      run.tally(),
    ]);
    if (whole.step < 300)
      expect(restoredAtEveryStep(source).moment(0), `seed ${seed}`).toEqual(whole.moment(0));
    expect(stepwiseTally(source), `seed ${seed}`).toEqual(whole.tally());
    steps += whole.step;
  }
  expect(steps / PROGRAMS).toBeGreaterThan(200);
}, 0);
