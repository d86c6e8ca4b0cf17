import { expect, test } from "vitest";
import maze from "../../src/puzzles/maze/maze.puzzle.tsx";
import { pathOf } from "../../src/puzzles/maze/state.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { deadEnd, END, line, sentenceAt, solution, totals } from "../puzzles/kit/harness.ts";

const walls = "00000-01011-01000-00010-11000";
const room = (side) => Array(side).fill("0".repeat(side));
const small = maze.configure({ walls });
const all = maze.configure({ walls, find: "all" });

test("the first dead end is crossed off, and the exit is nine calls deep", async () => {
  expect(await sentenceAt(small, deadEnd(1))).toContain("no way on from (4, 0)");
  expect(await sentenceAt(small, deadEnd(1), { by: "move" })).toContain("(4, 0) is crossed off");
  expect((await viewAt(small.run, solution(1))).depth).toBe(9);
  expect(await sentenceAt(small, line("found", 1))).toContain("keeps its mark");
});

test("an exit next door takes 21 moves", async () => {
  const setup = maze.configure({ walls: room(5).join("-"), exit: "0,1" });
  expect(await sentenceAt(setup, END)).toContain("takes 21 moves");
});

test("there are four ways, or one with crosses", async () => {
  expect((await totals(all)).solutions).toBe(4);
  expect((await totals(maze.configure({ walls, find: "all", unmark: "no" }))).solutions).toBe(1);
});

test("the third way comes by the left and ends with five squares of the first", async () => {
  const way = async (nth) => pathOf({ width: 5, height: 5 }, await viewAt(all.run, solution(nth)));
  const [first, third] = [await way(1), await way(3)];
  expect(third[1]).toEqual({ x: 0, y: 1 });
  expect(third.slice(-5)).toEqual(first.slice(-5));
  expect(third.at(-6)).not.toEqual(first.at(-6));
});

test.each([
  [5, 22, 22_361],
  [6, 33, 4_951_201],
])(
  "a sealed room of side %i takes %i marks with crosses and %i without",
  async (side, ...marks) => {
    const sealed = [...room(side).slice(2), "1".padStart(side, "0"), "10".padStart(side, "0")];
    const runs = ["no", "yes"].map((unmark) =>
      totals(maze.configure({ walls: sealed.join("-"), unmark })),
    );
    expect(await Promise.all(runs)).toMatchObject(marks.map((marks) => ({ marks, solutions: 0 })));
  },
);

test("the ways across a room are those of OEIS A007764", async () => {
  const across = (side, find) => totals(maze.configure({ walls: room(side).join("-"), find }));
  expect((await across(3, "all")).solutions).toBe(12);
  expect((await across(5, "all")).solutions).toBe(8512);
  expect((await across(5, "one")).marks).toBe(9);
});
