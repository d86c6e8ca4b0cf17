import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { area, diamonds, rules } from "../../../src/debugger/panels/timeline/shapes.ts";
import {
  follow,
  fractionOf,
  NARROWEST,
  reframe,
  stepAt,
} from "../../../src/debugger/panels/timeline/span.ts";
import { readNumber } from "../../../src/text/readNumber.ts";

describe("the span in view", () => {
  test("zooming keeps the step under the pointer where it is", () => {
    const span = reframe({ from: 0, to: 60e6 }, 60e6, 1 / 1000, 0.3);
    expect(span.to - span.from).toBeCloseTo(60e3);
    expect(stepAt(span, 0.3)).toBe(18e6);
  });

  test("no zoom or pan leaves the run or passes the narrowest span", async () => {
    const number = (min, max) => fc.double({ min, max, noNaN: true });
    const gestures = fc.array(fc.tuple(number(0.001, 50), number(0, 1), number(-3, 3)));
    const property = fc.property(fc.integer({ min: 0, max: 2 ** 40 }), gestures, (last, list) => {
      let span = { from: 0, to: last };
      for (const gesture of list) {
        span = reframe(span, last, ...gesture) ?? { from: 0, to: last };
        expect(span.from).toBeGreaterThanOrEqual(0);
        expect(span.to).toBeLessThan(last + 0.01);
        expect(span.to - span.from).toBeGreaterThan(Math.min(last, NARROWEST) - 0.01);
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  test("zooming out far enough gives the whole run again", () => {
    expect(reframe({ from: 10, to: 60 }, 200, 4)).toBeUndefined();
  });

  test("the span follows the cursor only when it leaves", () => {
    const span = { from: 100, to: 200 };
    expect(follow(span, 1000, 200)).toBe(span);
    expect(fractionOf(follow(span, 1000, 700), 700)).toBe(0.5);
    expect(follow(span, 1000, 1000)).toEqual({ from: 900, to: 1000 });
  });

  test("a drag past either end stays at that end", () => {
    expect([-1, 2].map((at) => stepAt({ from: 5, to: 50 }, at))).toEqual([5, 50]);
  });
});

describe("shapes", () => {
  const columns = [
    { step: 0, low: 0, high: 3, solutions: 0 },
    { step: 10, low: 2, high: 4, solutions: 2 },
    { step: 39, low: 4, high: 4, solutions: 1 },
  ];
  const profile = { columns, to: 40 };

  test("columns keep their unequal widths", () => {
    expect(area(profile, { from: 0, to: 40 }, "high")).toBe("M0 0H0V-3H25V-4H97.5V-4H100V0Z");
  });

  test("steps are ruled off only when there are few", () => {
    expect(rules({ from: 0.5, to: 2.5 }, 9)).toBe("M25 0V-9M75 0V-9");
    expect(rules({ from: 0, to: 1000 }, 9)).toBe("");
  });

  test("an older profile is drawn at its true place in a span that has grown", () => {
    expect(area(profile, { from: 0, to: 100 }, "low")).toBe("M0 0H0V0H10V-2H39V-4H40V0Z");
  });

  test("a column of one step has its diamond at the step after, where the solution shows", () => {
    expect(diamonds(profile, { from: 0, to: 100 }).at(-1)).toEqual({ step: 39, x: 40 });
    expect(diamonds(profile, { from: 0, to: 9 })).toEqual([]);
  });
});

describe("typed numbers", () => {
  test.each([
    "1000",
    "1,000",
    "1 000",
    " 1000\n",
    "1.000",
    "1\u202f000",
    "1'000",
    "#1000",
    "１０００",
  ])("%j is a thousand", (typed) => expect(readNumber(typed, "step", 0)).toBe(1000));

  test.each([
    ["", /Type a solution number/],
    ["ten", /“ten” is not a whole number/],
    ["1.5", /“1.5” is not a whole number/],
    ["1,00", /“1,00” is not a whole number/],
    ["-3", /first solution is number 1/],
    ["0", /first solution is number 1/],
    ["9".repeat(20), /too large/],
  ])("%j is refused with a reason", (typed, reason) => {
    expect(readNumber(typed, "solution", 1)).toMatch(reason);
  });
});
