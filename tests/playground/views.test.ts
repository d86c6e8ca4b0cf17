import { readdirSync } from "node:fs";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { carry } from "../../src/playground/carry.ts";
import { editable } from "../../src/playground/editable.ts";
import { EXAMPLES } from "../../src/playground/examples.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { propsFor, setupFor } from "../../src/puzzles/explained/puzzlePicture.ts";
import { scopeOf } from "../../src/puzzles/explained/subject.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { debug } from "./engine.ts";

const END = { to: "end" };
const step = (step) => ({ to: "step", step });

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

const ids = readdirSync("content/programs").flatMap((name) => name.match(/^.*(?=\.ts$)/) ?? []);
const puzzles = await Promise.all(ids.map(loadPuzzle));
const PROGRAMS = ids.filter((_, index) => puzzles[index].configure({}).picture);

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
