import { expect, test } from "vitest";
import { countTours } from "../../src/census/countTours.ts";
import { findIslands } from "../../src/lesson/figures/knight/findIslands.ts";
import { count } from "../../src/text/numbers.ts";
import { chapter, END, run } from "./prose.ts";

const { says, link } = chapter("four-against-five");

test("the two searches from the corner", async () => {
  const four = (await run({ board: "4x4" }, END)).counters;
  const five = (await run({}, END)).counters;
  says(`about ${Math.round(five.marks / four.marks / 10) * 10} times`);
  expect((await run({ board: "4x4" }, { to: "level", level: 15 })).level).toBe(15);
});

test("no kind of square on 4 × 4 starts a tour", async () => {
  const ends = await Promise.all(["a corner", "an edge square", "a middle square"].map(link));
  expect(ends.map(({ counters }) => counters.solutions)).toEqual([0, 0, 0]);
});

test("4 × 4 without its middle is four corners and two loops of four", () => {
  const middle = [1, 2].flatMap((x) => [1, 2].map((y) => ({ x, y })));
  const sizes = findIslands({ width: 4, height: 4 }, middle).map((island) => island.length);
  expect(sizes.sort()).toEqual([1, 1, 1, 1, 4, 4]);
});

test("exactly the dark squares of 5 × 5 have no tour", async () => {
  const tours = countTours({ width: 5, height: 5 });
  says(`${count(tours.reduce((sum, n) => sum + n))} in all`);
  expect(tours.map((n) => n === 0)).toEqual(tours.map((_, square) => square % 2 === 1));
  const nearly = (await link("within one square of a tour")).outer.board.flat();
  expect(nearly.flatMap((move, square) => (move < 0 ? square % 2 : []))).toEqual([0]);
});
