import { expect, test } from "vitest";
import { choices } from "../../src/puzzles/dominoes/state.ts";
import { chapter, END } from "./prose.ts";

const { says, link, figure } = chapter("write-your-own");

test("laying dominoes anywhere finds each tiling as often as the prose says", async () => {
  const pairs = Array.from({ length: 12 }, (_, at) => [
    ...(at % 4 < 3 ? [0b11 << at] : []),
    ...(at < 8 ? [0b10001 << at] : []),
  ]).flat();
  const ways = (covered) =>
    covered === 0xfff
      ? 1
      : pairs.reduce((sum, pair) => sum + (covered & pair ? 0 : ways(covered | pair)), 0);
  says(`${ways(0) / (await link("4 × 3 has")).counters.solutions} times`);
});

test("the figure opens on a call that can lay nothing", async () => {
  expect(choices(await figure("whole"), 0).map(({ state }) => state)).toEqual([
    "rejected",
    "rejected",
  ]);
});

test("opposite corners leave no tiling, and one of each colour leaves some", async () => {
  const views = [
    await link("2 × 2"),
    await link("3 × 3"),
    await figure("test", END),
    await link("one corner of each colour"),
  ];
  expect(views.map(({ counters }) => counters.solutions)).toEqual([2, 0, 0, 1]);
});
