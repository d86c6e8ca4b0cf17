import { expect, test } from "vitest";
import { compact, plural, roughly } from "../../src/text/numbers.ts";

test("formats counts", () => {
  expect([9999, 13_878_201].map(compact)).toEqual(["9,999", "14M"]);
  expect([1, 1728].map((n) => plural(n, ["tour", "tours"]))).toEqual(["1 tour", "1,728 tours"]);
});

test("rounds an estimate to one figure", () => {
  expect([287_654, 9.6e9, 2.4e19].map((n) => roughly(n))).toEqual([
    "300,000",
    "1 × 10¹⁰",
    "2 × 10¹⁹",
  ]);
});
