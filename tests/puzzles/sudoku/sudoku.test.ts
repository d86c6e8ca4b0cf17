import { expect, test } from "vitest";
import { search } from "../../../content/programs/sudoku.ts";
import { clashes } from "../../../src/puzzles/sudoku/rules.ts";
import { SAMPLES } from "../../../src/puzzles/sudoku/samples.ts";
import sudoku from "../../../src/puzzles/sudoku/sudoku.puzzle.tsx";
import * as check from "../kit/harness.ts";

const PICKS = ["first", "fewest"];

test.each(PICKS)("agrees with the listing run natively, picking %s", async (pick) => {
  const setup = sudoku.configure({ grid: pick === "first" ? "1200000000000000" : "two", pick });
  const found = await check.expectNativeResults(setup, search, "grid");
  expect(found).toHaveLength(pick === "first" ? 24 : 2);
  for (const grid of found) {
    expect(grid.flat()).not.toContain(0);
    expect(clashes(grid)).toEqual([]);
  }
});

test.each(PICKS)("counts the 288 grids of 4 × 4, picking %s", async (pick) => {
  expect((await check.totals(sudoku.configure({ grid: "0".repeat(16), pick }))).solutions).toBe(
    288,
  );
});

test.each(PICKS)("tells every step, with true cursors, picking %s", async (pick) => {
  for (const grid of ["small", "1234341221434321", "1200003000400000"]) {
    await check.expectEveryStepTold(sudoku.configure({ grid, pick }), { width: 4, height: 4 });
  }
  await check.expectTrueCursors(sudoku.configure({ grid: "small", pick }));
});

test.each([
  ["easy", "exactly one solution"],
  ["hard", "exactly one solution"],
  ["two", "has 2 solutions"],
  ["none", "has no solution"],
])("concludes that %s %s", async (grid, verdict) => {
  for (const pick of PICKS) {
    expect(await check.sentenceAt(sudoku.configure({ grid, pick }), check.END)).toContain(verdict);
  }
});

test("keeps the step numbering of every sample", async () => {
  const pinned = {};
  for (const grid of Object.keys(SAMPLES)) {
    for (const pick of PICKS) {
      pinned[`${grid} ${pick}`] = (await check.landmarks(sudoku.configure({ grid, pick }))).join(
        " ",
      );
    }
  }
  expect(pinned).toMatchInlineSnapshot(`
    {
      "easy fewest": "17 650 1178",
      "easy first": "7 1450 15503",
      "hard fewest": "5 1736 5178",
      "hard first": "7 326811 449928",
      "none fewest": "17 497 497",
      "none first": "7 5672 5672",
      "small fewest": "9 92 153",
      "small first": "5 152 228",
      "two fewest": "17 668 1284",
      "two first": "7 1643 16959",
    }
  `);
});

test("spells a pasted grid as digits, and a sample by its name", () => {
  expect(sudoku.configure({ grid: "..24\n4...\n...2\n21.." }).params.grid).toBe(
    SAMPLES.small.cells,
  );
  expect(sudoku.configure({ grid: " HARD ", pick: "Fewest" }).params).toEqual({
    grid: "hard",
    pick: "fewest",
  });
});

test.each([
  [`55${"0".repeat(79)}`, "the 5s at (0, 0) and (1, 0) share a row"],
  ["123", "Found 3 cells"],
  ["constructor", "“constructor” is not one of small"],
])("never searches a refused grid", (grid, cause) => {
  const setup = sudoku.configure({ grid });
  expect(setup.problems).toEqual([expect.stringContaining(cause)]);
  expect(setup.run).toEqual(sudoku.configure({}).run);
});
