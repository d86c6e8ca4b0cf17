import { expect, test } from "vitest";
import { count } from "../../src/text/numbers.ts";
import { chapter, END, FIRST_TOUR, run, where } from "./prose.ts";

const { says, link } = chapter("the-search-tree");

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
  const { marks, deadEnds, solutions } = (await link("Run it to the end")).counters;
  const afterC = (await link("the deep valley")).counters;
  says(`${marks} nodes`);
  says(`${deadEnds + solutions} leaves are ${deadEnds} dead ends and ${solutions} tours`);
  says(`spends ${afterC.marks - 1} marks on C`);
  says(`the ${marks - afterC.marks} marks under D`);
  expect(afterC.solutions).toBe(0);
  const tour = (await run({ board: "3x4" }, FIRST_TOUR)).counters;
  expect((await link("the last unmark before the tour")).counters.unmarks + 1).toBe(tour.unmarks);
});

test("the two branches of 5 × 5 are the same size", async () => {
  const { marks } = (await run({}, END)).counters;
  says(`${count(marks)} nodes`);
  expect((await link("half-way through")).counters.marks).toBe((marks - 1) / 2 + 2);
});

test("reversing the order moves the first tour and nothing else", async () => {
  const reversed = { board: "3x4", order: "HGFEDCBA" };
  const { marks, solutions } = (await run(reversed, END)).counters;
  const first = (await run(reversed, FIRST_TOUR)).counters;
  says(`still ${marks} marks and ${solutions} tours`);
  says(`now comes at mark ${first.marks}, with no dead end`);
  expect(first.deadEnds).toBe(0);
});
