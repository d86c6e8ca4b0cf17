import * as fc from "fast-check";
import { expect, test } from "vitest";
import { search } from "../../../content/programs/maze.ts";
import maze from "../../../src/puzzles/maze/maze.puzzle.tsx";
import { viewAt } from "../../../src/puzzles/viewAt.ts";
import * as check from "../kit/harness.ts";

const SMALL = "00000-01011-01000-00010-11000";
const MODES = ["one", "all"].flatMap((find) => ["no", "yes"].map((unmark) => ({ find, unmark })));

function ways(params) {
  let count = 0;
  search(maze.configure(params).run.input, () => count++);
  return count;
}

test.each(MODES)("agrees with the listing run natively: %o", async (mode) => {
  const found = await check.expectNativeResults(maze.configure(mode), search, "board");
  expect(found).toHaveLength(mode.find === "all" && mode.unmark === "yes" ? 4 : 1);
});

test.each(MODES)("tells every step, with true cursors: %o", async (mode) => {
  await check.expectEveryStepTold(maze.configure({ ...mode, walls: SMALL }), {
    width: 5,
    height: 5,
  });
  for (const walls of [SMALL, "000-001-010", "000-000-000"]) {
    await check.expectTrueCursors(maze.configure({ ...mode, walls }));
  }
  await check.expectTrueCursors(maze.configure({ ...mode, walls: "000-000-000", exit: "1,1" }));
});

test("keeps its step numbering, and the maze of each seed", async () => {
  const setup = maze.configure({});
  expect(await check.landmarks(setup)).toEqual([3, 840, 860]);
  expect(await check.landmarks(maze.configure({ find: "all", seed: "2" }))).toEqual([3, 452, 2557]);
  expect(`\n${setup.board.text(await viewAt(setup.run, check.END))}\n`).toMatchInlineSnapshot(`
    "
    S x x # x x x x x x x
    o # x # # # x # x # #
    o # x x x # x # x x x
    o # # # x # x # # # x
    o o o # x # x x x # x
    # # o # # # # # # # x
    . # o o o o o o o o o
    . # . # # # # # . # o
    . . . . . . . . . . E
    "
  `);
});

test("a generated maze has the size asked for, and one way out until loops are added", async () => {
  const side = fc.integer({ min: 3, max: 25 });
  await fc.assert(
    fc.property(side, side, fc.nat(999_999), (width, height, seed) => {
      const params = { board: `${width}x${height}`, seed: `${seed}`, find: "all" };
      const { walls } = maze.configure(params).run.input;
      expect([walls[0].length, walls.length]).toEqual([width, height]);
      expect(ways({ ...params, loops: "0" })).toBe(1);
      expect(ways(params)).toBeGreaterThanOrEqual(1);
    }),
    { seed: 10, numRuns: 60 },
  );
});

test("crosses never lose a way out that unmarking would find", async () => {
  const row = fc.stringMatching(/^[0001]{4}$/);
  await fc.assert(
    fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), (rows) => {
      const walls = rows.join("-");
      expect(ways({ walls })).toBe(Math.min(1, ways({ walls, find: "all" })));
    }),
    { seed: 10, numRuns: 200 },
  );
});

test("draws a path longer than the stack that is shown", async () => {
  const walls = Array(25).fill("0".repeat(25)).join("-");
  const setup = maze.configure({ walls, exit: "0,1" });
  const view = await viewAt(setup.run, check.solution(1));
  expect(view.depth).toBeGreaterThan(view.stack.length);
  expect(setup.board.text(view).match(/[oSE]/g)).toHaveLength(view.depth);
});

test("a click toggles a wall in the options, but never on the start or the exit", () => {
  const setup = maze.configure({ board: "3x3", loops: "0" });
  const drawn = maze.configure(setup.board.pick({ x: 1, y: 1 }));
  expect(setup.run.input.walls[1][1]).toBe(1);
  expect(drawn.run.input.walls[1][1]).toBe(0);
  expect(Object.keys(drawn.params)).toEqual(["walls", "start", "exit", "find", "unmark"]);
  expect(maze.configure(drawn.board.pick({ x: 1, y: 1 })).run).toEqual(setup.run);
  expect([setup.board.pick({ x: 0, y: 0 }), setup.board.pick({ x: 2, y: 2 })]).toEqual([
    undefined,
    undefined,
  ]);
});

test.each(["010 010 000", "010/010/000", "\ufeff010\r\n010\r\n000\r\n"])(
  "reads walls %j",
  (walls) => {
    expect(maze.configure({ walls })).toMatchObject({
      params: { walls: "010-010-000" },
      problems: [],
    });
  },
);

test.each([
  ["walls", "010-01-000"],
  ["walls", "01-01"],
  ["walls", "---"],
  ["board", "26x5"],
  ["seed", "-1"],
  ["exit", "11,0"],
  ["find", "some"],
])("names a broken %s (%s) and stays usable", (key, value) => {
  const setup = maze.configure({ [key]: value });
  expect(setup.problems).toEqual([expect.stringContaining(`${key} “${value}”`)]);
  expect(setup.run).toEqual(maze.configure({}).run);
});
