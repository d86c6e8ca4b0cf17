import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { search } from "../../content/programs/sudoku.ts";
import queens from "../../src/puzzles/queens/queens.puzzle.tsx";
import { SAMPLES } from "../../src/puzzles/sudoku/samples.ts";
import sudoku from "../../src/puzzles/sudoku/sudoku.puzzle.tsx";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { deadEnd, END, line, mark, sentenceAt, solution, totals } from "../puzzles/kit/harness.ts";

const chapter = readFileSync("content/chapters/11-queens-and-sudoku.mdx", "utf8");
const four = queens.configure({ board: "4x4" });
const small = sudoku.configure({ grid: "small" });

test.each([
  [four, line("test", 2), "attacks (0, 1)"],
  [four, line("test", 3), "attacks (1, 1)"],
  [four, mark(2), "placed on (2, 1)"],
  [four, line("end", 1), "Every square of row 2 is attacked"],
  [four, mark(3), "placed on (3, 1)"],
  [four, line("end", 2), "Every square of row 3 is attacked"],
  [small, mark(4), "The 1 is written in (2, 1)"],
  [small, line("end", 1), "No digit fits (2, 2)"],
  [small, mark(8), "The 3 is written in (2, 1)"],
])("phrase %# leads where it says", async (setup, move, sentence) => {
  expect(await sentenceAt(setup, move)).toContain(sentence);
});

test("the counts for queens", async () => {
  expect((await totals(queens.configure({ board: "6x6" }))).solutions).toBe(4);
  const eight = queens.configure({});
  const { counters, hits } = await viewAt(eight.run, END);
  expect(counters).toMatchObject({ solutions: 92, marks: 2056 });
  expect(hits[eight.listing.lines.findIndex(({ tag }) => tag === "test") + 1]).toBe(15_720);
  for (const number of [8 ** 8, 8 ** 6, 8 * 7 * 6 * 5 * 4 * 3 * 2]) {
    expect(chapter).toContain(number.toLocaleString("en-GB"));
  }
});

test("the counts for sudoku", async () => {
  expect((await viewAt(small.run, deadEnd(1))).counters.marks).toBe(4 + 3);
  const easy = sudoku.configure({ grid: "easy" });
  expect((await viewAt(easy.run, solution(1))).counters.marks).toBe(77);
  expect((await totals(easy)).marks).toBe(620);
  expect((await totals(sudoku.configure({ grid: "hard" }))).marks).toBe(17_997);
  expect((await totals(sudoku.configure({ grid: "hard", pick: "fewest" }))).marks).toBe(207);
});

test("the samples differ by the givens that the prose names", () => {
  const easy = [...SAMPLES.easy.cells];
  expect(easy[74]).toBe("7");
  expect(easy.with(74, "0").join("")).toBe(SAMPLES.two.cells);
  expect(easy.with(4, "4").join("")).toBe(SAMPLES.none.cells);
});

test("the listing reports a false solution for clashing givens", () => {
  const givens = ["1134", "3412", "2143", "4320"].map((row) => [...row].map(Number));
  let reports = 0;
  search({ givens, fewest: false }, () => reports++);
  expect(reports).toBe(1);
});

test("the bench program prints 14 orders, two for four people and none for three", () => {
  const [program] = /const bench[^`]+/.exec(chapter);
  function orders(people) {
    const lines = [];
    runInNewContext(program.replaceAll("5", people), {
      console: { log: (text) => lines.push(text) },
    });
    return lines;
  }
  expect(["5", "4", "3"].map((people) => orders(people).length)).toEqual([14, 2, 0]);
  expect(orders("5")).toContain("1 3 5 2 4");
});
