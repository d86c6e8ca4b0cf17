import { expect, test } from "vitest";
import { chapter, END, FIRST_TOUR, run, where } from "./prose.ts";

const { link } = chapter("the-search-tree");

test.each([
  ["a dead end", "1,2 7 unmark"],
  ["begins the second", "1,2 1 full"],
  ["the deep valley", "1,2 1 off-board"],
  ["half-way through", "1,2 1 full"],
  ["as the first tour is about to be reported", "2,3 11 solution"],
  ["mark 37", "1,2 1 full"],
  ["the last unmark before the tour", "2,2 4 unmark"],
])("“%s” leads to %s", async (phrase, place) => {
  expect(where(await link(phrase))).toBe(place);
});

test("the tree of 3 × 4", async () => {
  const afterC = (await link("the deep valley")).counters;
  expect(afterC.solutions).toBe(0);
  const tour = (await run({ board: "3x4" }, FIRST_TOUR)).counters;
  expect((await link("the last unmark before the tour")).counters.unmarks + 1).toBe(tour.unmarks);
});

test("the two branches of 5 × 5 are the same size", async () => {
  const { marks } = (await run({}, END)).counters;
  expect((await link("half-way through")).counters.marks).toBe((marks - 1) / 2 + 2);
});

test("reversing the order leads to a tour with no dead end", async () => {
  const reversed = { board: "3x4", order: "HGFEDCBA" };
  const first = (await run(reversed, FIRST_TOUR)).counters;
  expect(first.deadEnds).toBe(0);
});
