import { expect, test } from "vitest";
import { estimateMarks, prober } from "../../src/puzzles/knight/estimate.ts";
import { seeded } from "../puzzles/knight/seeded.ts";
import { chapter } from "./prose.ts";

const { says } = chapter("how-big");
const corner = (side) => ({ width: side, height: side, startX: 0, startY: 0 });
const YEAR = 365 * 24 * 3600;

test("every probe of 5×5 begins with 2 choices and then 5, and 3×3 gives 15", () => {
  const probe = prober(corner(5), seeded(1));
  for (let n = 0; n < 20; n++) expect(probe().choices.slice(0, 2)).toEqual([2, 5]);
  expect(prober(corner(3))().marks).toBe(15);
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
  says("about 4 × 10²¹ marks: 22 digits");
  says("half an hour, 7 × 7 about ten years, and 8 × 8 more than ten million years");
});
