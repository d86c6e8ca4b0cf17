import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { search } from "../../content/programs/sudoku.ts";
import { SAMPLES } from "../../src/puzzles/sudoku/samples.ts";
import { chapter } from "./prose.ts";

const { link, sentence, source } = chapter("queens-and-sudoku");

test.each([
  ["column 0", "(0, 1)"],
  ["column 1", "(1, 1)"],
  ["column 2 is safe", "(2, 1)"],
  ["all of row 2 is attacked", "row 2"],
  ["the second queen moves on", "(3, 1)"],
  ["The 1 in (2, 1)", "(2, 1)"],
  ["nothing fits (2, 2)", "(2, 2)"],
  ["tries 3 there", "3"],
])("“%s” leads to a step about %s", async (phrase, subject) => {
  expect(await sentence(phrase)).toContain(subject);
});

test("the edited sudokus have two solutions and none", async () => {
  const views = [await link("the second"), await link("none")];
  expect(views.map(({ counters }) => counters.solutions)).toEqual([2, 0]);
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
  const [program] = /const bench[^`]+/.exec(source);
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
