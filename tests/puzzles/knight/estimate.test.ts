import { expect, test } from "vitest";
import { estimateMarks, prober } from "../../../src/puzzles/knight/estimate.ts";
import { seeded } from "./seeded.ts";

const corner = (width, height) => ({ width, height, startX: 0, startY: 0 });

test("a probe is exact where every branch is alike", () => {
  expect(prober(corner(3, 3))()).toMatchObject({ choices: [2, 1, 1, 1, 1, 1, 1], marks: 15 });
  expect(prober({ width: 3, height: 3, startX: 1, startY: 1 })()).toEqual({
    path: [4],
    choices: [],
    marks: 1,
  });
});

test.each([
  [corner(4, 4), 2223],
  [corner(5, 5), 1_735_079],
  [{ width: 5, height: 5, startX: 2, startY: 0 }, 1_453_989],
  [corner(6, 6), 19_431_824_959],
])("the estimate for %o is within 5% of the true size", async (search, marks) => {
  expect(Math.abs((await estimateMarks(search, seeded(1))) / marks - 1)).toBeLessThan(0.05);
});
