import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gridText, readGrid } from "../../../src/puzzles/sudoku/readGrid.ts";
import { SAMPLES } from "../../../src/puzzles/sudoku/samples.ts";

const ROWS = SAMPLES.hard.cells.match(/.{9}/g);
const GRID = ROWS.map((row) => [...row].map(Number));
const RULED = gridText(GRID);

test.each(
  Object.entries({
    "one line": ROWS.join(""),
    "nine words": ROWS.join(" "),
    "wrapped by a mail program": ROWS.join("").replace(/.{25}/g, "$&\n"),
    "its own export": RULED,
    "a framed grid": `.-------.-------.\n${RULED.replace(/^\d.*|^\..*/gm, "| $& |")}\n'-------'-------'`,
    "box drawing": RULED.replaceAll("-", "─").replaceAll("|", "│").replaceAll("+", "┼"),
    "a Markdown table": GRID.map((row) => `| ${row.join(" | ")} |`).join("\n| - | :-: |\n"),
    "a heading": `Grid 01\n# from the newspaper\n\n${ROWS.join("\n")}`,
    JSON: JSON.stringify(GRID),
    "an array in code": `[\n${GRID.map((row) => `  [${row.join(", ")}],`).join("\n")}\n]`,
    "spreadsheet cells": GRID.map((row) => row.map((n) => n || "").join("\t")).join("\r\n"),
    "a sheet with a title and gaps": `Monday,,,,,,,,\n${GRID.join("\n,,,,,,,,\n")}`,
    "a quoted CSV": GRID.map((row) => row.map((n) => `"${n || ""}"`).join(";")).join("\n"),
    "full-width digits": ROWS.join("\n").replace(/\d/g, (n) => String.fromCharCode(0xff10 + +n)),
    "dots made into ellipses": ROWS.join("\n").replaceAll("0", ".").replaceAll("...", "…"),
  }),
)("reads %s", (_, text) => {
  expect(readGrid(text)).toEqual({ grid: GRID });
});

test("an empty row of a spreadsheet can be a row of the grid", () => {
  const text = GRID.map((row, y) => (y === 4 ? ",,,,,,,," : row)).join("\n");
  expect(readGrid(text)).toEqual({ grid: GRID.with(4, Array(9).fill(0)) });
});

test("every mix of the usual spellings gives the same grid", async () => {
  const spelling = fc.record({
    kept: fc.array(fc.boolean(), { minLength: 81, maxLength: 81 }),
    blank: fc.constantFrom("0", ".", "_"),
    gap: fc.constantFrom("", " ", ",", ", ", "\t", ";", "\u00a0"),
    bar: fc.constantFrom("", "|", " | "),
    newline: fc.constantFrom("", "\n", "\r\n", "\r", " \n\n"),
    rule: fc.constantFrom("", "------+-------+------", "========="),
    start: fc.constantFrom("", "\ufeff", "\n  "),
  });
  await fc.assert(
    fc.property(spelling, ({ kept, blank, gap, bar, newline, rule, start }) => {
      const grid = GRID.map((row, y) => row.map((digit, x) => (kept[y * 9 + x] ? digit : 0)));
      const lines = grid.flatMap((row, y) => [
        ...(y % 3 === 0 && rule ? [rule] : []),
        row.map((digit, x) => (x % 3 ? "" : bar) + (digit || blank)).join(gap),
      ]);
      expect(readGrid(start + lines.join(newline) + newline)).toEqual({ grid });
    }),
    { seed: 11, numRuns: 500 },
  );
});

test("one lost or doubled cell is always refused", async () => {
  await fc.assert(
    fc.property(fc.nat(80), fc.boolean(), fc.constantFrom("", " ", ","), (at, lose, gap) => {
      const rows = GRID.map((row, y) =>
        row.flatMap((n, x) => (y * 9 + x !== at ? [n] : lose ? [] : [n, n])).join(gap),
      );
      expect(readGrid(rows.join("\n")).problem).toContain(`Line ${Math.floor(at / 9) + 1} has`);
    }),
    { seed: 11, numRuns: 200 },
  );
});

test("any text gives a grid or a sentence", async () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[0-4._,|\n -]{16,24}$/));
  await fc.assert(
    fc.property(text, (typed) => {
      const { grid, problem } = readGrid(typed);
      if (problem) expect(problem).toMatch(/\.$/);
      else expect(readGrid(gridText(grid))).toEqual({ grid });
    }),
    { seed: 11, numRuns: 1000 },
  );
});

test.each([
  ["", "Found 0 cells"],
  [ROWS.join("").slice(1), "Found 80 cells"],
  [ROWS.with(2, "0000?0023").join("\n"), "Line 3 has “?”"],
  [ROWS.with(0, "94000005").with(1, "8010060070").join("\n"), "Line 1 has 8 cells"],
  [ROWS.with(0, "xxx400005").join("\n"), "Line 1 has “x”"],
  ["5000000000000000", "cannot hold a 5"],
])("refuses %j", (text, cause) => {
  expect(readGrid(text)).toEqual({ problem: expect.stringContaining(cause) });
});

test.each([
  [8, "row"],
  [72, "column"],
  [20, "box"],
])("points out givens that clash", (at, unit) => {
  const { grid, problem } = readGrid([..."7".padEnd(81, "0")].with(at, "7").join(""));
  expect(grid.flat().filter(Boolean)).toEqual([7, 7]);
  expect(problem).toBe(
    `The givens clash: the 7s at (0, 0) and (${at % 9}, ${Math.floor(at / 9)}) share a ${unit}.`,
  );
});

const WIKI = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const wikiRows = WIKI.match(/.{9}/g).map((row) => [...row]);
const table = (rows) => rows.map((row) => `| ${row.join(" | ").replaceAll("0", " ")} |`);
const RULE = "|---".repeat(9).concat("|");

test.each([
  [
    "a Python list",
    `grid = [${wikiRows.map((row) => `[${row.join(", ")}]`).join(",\n        ")}]\nprint(grid[0][1])`,
  ],
  ["LeetCode's input", `board = ${JSON.stringify(wikiRows).replaceAll("0", ".")}`],
  [
    "a C array",
    `int grid[9][9] = {\n${wikiRows.map((row, y) => `{${row}}, // row ${y}`).join("\n")}\n};`,
  ],
  [
    "a list with None",
    `puzzle = np.array(${JSON.stringify(wikiRows).replaceAll('"', "").replaceAll("0", "None")})`,
  ],
  ["dashes for blanks", wikiRows.map((row) => row.join("").replaceAll("0", "-")).join("\n")],
  ["dashes on one line", WIKI.replaceAll("0", "-")],
  ["a Markdown table", table(wikiRows).toSpliced(1, 0, RULE).join("\n")],
  [
    "a Markdown table with headings",
    table([[..."123456789"], ...wikiRows])
      .toSpliced(1, 0, RULE)
      .join("\n"),
  ],
])("reads %s", (_, text) => {
  const { grid, problem } = readGrid(text);
  expect(problem ?? grid.flat().join("")).toBe(WIKI);
});
