import { readdirSync } from "node:fs";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { spell } from "../../src/languages/javascript/spell.ts";
import { carry } from "../../src/playground/carry.ts";
import { editable } from "../../src/playground/editable.ts";
import { EXAMPLES } from "../../src/playground/examples.ts";
import { changes, scopeOf } from "../../src/playground/views/changes.ts";
import { gridsOf } from "../../src/playground/views/grids.ts";
import { narrate } from "../../src/playground/views/narrate.ts";
import { propsFor, setupFor } from "../../src/playground/views/puzzlePicture.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { debug } from "./engine.ts";

const END = { to: "end" };
const step = (step) => ({ to: "step", step });
const words = (view, listing) =>
  narrate(view, listing)
    .map((part) => part.text ?? part)
    .join("");

test("finds grids of every kind, inside objects too", async () => {
  const { at } = await debug(`
    const maze = ["#..", "..#"], names = ["ann", "brian"], bytes = [new Uint8Array(4)];
    const game = { cells: [[1], [2, 3]] }, things = [{}], none = [[]], n = 3;`);
  const shapes = gridsOf(at(END), 0).map(({ name, width, height }) => `${name} ${width}x${height}`);
  expect(shapes).toEqual(["bytes 4x1", "game.cells 2x2", "maze 3x2", "names 2x1"]);
});

test("says what a call left changed, once for each change", async () => {
  const { at } = await debug(`
    const board = [[0, 0]], path = [], seen = new Set(), memo = new Map(), same = board;
    let count = 0;
    function go(grid, n) {
      grid[0][1] = 7; path.push(n); seen.add("a"); memo.set("k", 1); count++; n++;
      return; // @back
    }
    go(board, 5);`);
  const back = { to: "line", tag: "back", nth: 1 };
  const left = changes(scopeOf(at(back, { to: "call-start" }), 1), scopeOf(at(back), 1), spell);
  expect(left.map(({ path, what }) => `${path} ${what}`).sort()).toEqual([
    "board[0][1] changed from 0 to 7",
    "count changed from 0 to 1",
    "memo gained k",
    "path gained 5",
    'seen gained "a"',
  ]);
});

test("tells each step in a sentence", async () => {
  const { at, listing } = await debug(`const a = [0];
function f(n) {
  if (n > 1) return 0;
  a[0] = n;
  return 5;
}
console.log(f(1));
a.b.c;`);
  const told = Array.from({ length: at(END).step + 1 }, (_, i) => words(at(step(i)), listing));
  expect(told).toMatchInlineSnapshot(`
    [
      "Nothing has run yet. Press Step to run line 1.",
      "Now a is [0]. Line 7 runs next: console.log(f(1));",
      "Line 7 has called f(1). Line 3 tests whether n > 1.",
      "Line 4 runs next: a[0] = n;",
      "a[0] changed from 0 to 1. f(1) now returns 5 to line 7.",
      "f(1) is over, and the top level carries on. Line 8 runs next: a.b.c;",
      "Line 8 threw TypeError: Cannot read properties of undefined (reading 'c'). Step back to see what led to it.",
    ]
  `);
});

test.each([
  [
    "function go(x) { go(1 - x); }\ngo(0);",
    /10,000 calls deep.*repeat: go\((\d)\) → go\(\d\) → go\(\1\)/,
  ],
  ["function go(x) { go(x + 1); }\ngo(0);", /go\(999\d\) → .*nearer to a base case/],
])("explains runaway recursion in %j", async (source, sentence) => {
  const { at, listing } = await debug(source);
  expect(words(at(END), listing)).toMatch(sentence);
});

test.each(EXAMPLES.filter(({ source }) => source))(
  "the example $name prints",
  async ({ source }) => {
    const { outcome, output } = (await debug(source)).at(END);
    expect([outcome.kind, output.total > 0]).toEqual(["returned", true]);
  },
);

test("a breakpoint follows its line through an edit", async () => {
  const [from, to] = await Promise.all(
    ["let a;\na = 1;\na = 2;", "\nlet a;\na = 1;"].map(async (s) => (await debug(s)).listing),
  );
  const moved = carry(
    [2, 3].map((line) => ({ kind: "line", line })),
    from,
    to,
  );
  expect(moved).toEqual([{ kind: "line", line: 3 }]);
});

const PROGRAMS = readdirSync("content/programs").map((name) => name.replace(".ts", ""));

test.each(PROGRAMS)("%s, opened for editing, draws what the built-in one draws", async (id) => {
  const { code } = await editable(id, {});
  const puzzle = await loadPuzzle(id);
  const builtIn = puzzle.configure({});
  const { at } = await debug(code.source);
  const mark = { to: "mark", nth: 3 };
  const view = at(mark);
  const setup = setupFor({ puzzle, params: code.from.params }, scopeOf(view, view.depth - 1).input);
  const props = { frame: 0, cursor: true, watched: [] };
  const marks = (props) => render(setup.picture(props)).match(/aria-label="[^"]*"/g);

  expect(code.source).not.toMatch(/export|import|#region|: number/);
  expect(marks(propsFor(setup, { ...props, view }))).toEqual(
    marks({ ...props, view: await viewAt(builtIn.run, mark) }),
  );
});

test.each([
  ["knight", "width: 5", "width: 4", { board: "4x5" }],
  ["knight", /DX: \[1, 2(.*\s*)DY: \[-2, -1/, "DX: [2, 1$1DY: [-1, -2", { order: "BACDEFGH" }],
  ["warnsdorff", "closed: false", "closed: true", { tours: "closed" }],
  ["sudoku", "fewest: false", "fewest: true", { pick: "fewest" }],
  ["maze", /\[0, 0,/, "[0, 1,", { walls: expect.stringMatching(/01/) }],
  ["dominoes", "holes: []", "holes: [[1, 1]]", { holes: "1,1" }],
  ["knight", "DX: [1", "DX: [3", undefined],
  ["queens", "size: 8", "size: 17", undefined],
])(
  "the picture of %s follows the edit of %s, if any options give it",
  async (id, from, to, params) => {
    const { code } = await editable(id, {});
    expect(code.source.replace(from, to)).not.toBe(code.source);
    const { stack } = (await debug(code.source.replace(from, to))).at(step(1));
    const setup = setupFor({ puzzle: await loadPuzzle(id) }, stack[0].variables.input);
    expect(setup?.params).toEqual(params && expect.objectContaining(params));
  },
);
