import { expect, test } from "vitest";
import { estimateMarks, prober } from "../../src/puzzles/knight/estimate.ts";
import { seeded } from "../puzzles/knight/seeded.ts";
import { chapter, END, FIRST_TOUR, run } from "./prose.ts";

const { says, link } = chapter("how-big");
const corner = (side) => ({ width: side, height: side, startX: 0, startY: 0 });
const marks = async (params, place) => (await run(params, place)).counters.marks;
const YEAR = 365 * 24 * 3600;

test("the bounds, beside the true sizes", async () => {
  expect(String(8n ** 64n)).toHaveLength(58);
  expect([16, 25, 36].map((n) => (8 ** n).toExponential(0))).toEqual(["3e+14", "4e+22", "3e+32"]);
  expect(await marks({ board: "4x4" }, END)).toBe(2223);
  says("| 4 × 4 | 8¹⁶, about 3 × 10¹⁴ | 2,223 |");
  says("| 5 × 5 | 8²⁵, about 4 × 10²² | 1,735,079 |");
  // Too long to run here. tests/puzzles/knight/estimate.test.ts checks it by probes.
  says("| 6 × 6 | 8³⁶, about 3 × 10³² | 19,431,824,959 |");
  says("truths={{ 5: 1735079, 6: 19431824959 }}");
});

test("every probe of 5×5 begins with 2 choices and then 5, and 3×3 gives 15", () => {
  const probe = prober(corner(5), seeded(1));
  for (let n = 0; n < 20; n++) expect(probe().choices.slice(0, 2)).toEqual([2, 5]);
  expect(prober(corner(3))().marks).toBe(15);
  says("2 × 5 = 10 times");
  says("= 15 marks");
});

test("the large boards, in marks and in time at ten million a second", async () => {
  const [seven, eight] = [
    await estimateMarks(corner(7), seeded(1)),
    await estimateMarks(corner(8), seeded(1)),
  ];
  expect(eight / 4e21).toBeCloseTo(1, 0);
  expect(eight / 1e7 / YEAR).toBeGreaterThan(1e7);
  expect(seven / 1e7 / YEAR / 10).toBeCloseTo(1, 0);
  expect(Math.round(19_431_824_959 / 1e7 / 1800)).toBe(1);
  says("about 4 × 10²¹ marks: 22 digits");
  says("half an hour, 7 × 7 about ten years, and 8 × 8 more than ten million years");
  expect((await link("finds its first")).counters.marks).toBe(3_242_065);
  says("at mark 3,242,065");
});

test.each([
  ["6x6", "ABCDEFGH", 5422, "after 5,422 marks"],
  ["6x6", "BCDEFGHA", 601_020, "to the back, and it takes 601,020"],
  ["6x6", "ABCDFEGH", 2_187_506, "swap E and F, and it takes 2,187,506"],
  ["5x5", "ABCDEFGH", 41, "marks 41 and"],
  ["5x5", "AEBFCGDH", 80_157, "and 80,157"],
])("%s in the order %s has its first tour at mark %i", async (board, order, first, text) => {
  expect(await marks({ board, order }, FIRST_TOUR)).toBe(first);
  says(text);
});

test("another order leaves the tree its size", async () => {
  const { counters } = await run({ order: "AEBFCGDH" }, END);
  expect(counters).toMatchObject({ marks: 1_735_079, solutions: 304 });
  says("end with 1,735,079 marks and 304 tours");
});
