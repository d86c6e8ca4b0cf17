import { expect, test } from "vitest";
import { search } from "../../../content/programs/dominoes.ts";
import dominoes from "../../../src/puzzles/dominoes/dominoes.puzzle.tsx";
import { viewAt } from "../../../src/puzzles/viewAt.ts";

test.each([
  ["2x2", "", 2],
  ["3x2", "", 3],
  ["3x3", "", 0],
  ["4x3", "", 11],
  ["6x6", "", 6728],
  ["4x4", "0,0;3,3", 0],
  ["4x4", "0,0;3,0", 12],
])("%s with holes at “%s” has %i tilings, compiled and native", async (board, holes, tilings) => {
  const { run } = dominoes.configure({ board, holes });
  const native = [];
  search(run.input, (tiling) => native.push(JSON.stringify(tiling)));
  const { counters } = await viewAt(run, { to: "end" });
  expect([counters.solutions, new Set(native).size]).toEqual([tilings, tilings]);
});

test("keeps its step numbering", async () => {
  const { run } = dominoes.configure({});
  const places = [{ to: "mark", nth: 1 }, { to: "solution", nth: 1 }, { to: "end" }];
  const views = await Promise.all(places.map((place) => viewAt(run, place)));
  expect(views.map(({ step }) => step)).toMatchInlineSnapshot(`
    [
      6,
      44,
      531,
    ]
  `);
});

test("tells every step", async () => {
  const setup = dominoes.configure({ board: "3x3", holes: "1,1" });
  const end = await viewAt(setup.run, { to: "end" });
  for (let step = 0; step <= end.step; step++) {
    const view = await viewAt(setup.run, { to: "step", step });
    expect(JSON.stringify(setup.narrate(view))).not.toMatch(/undefined|NaN/);
  }
});

test("reads holes as typed, and names one that is off the board", () => {
  expect(dominoes.configure({ holes: "(0, 0); (3, 2)" }).params.holes).toBe("0,0;3,2");
  expect(dominoes.configure({ holes: "9,9" }).problems).toEqual([expect.stringContaining("9,9")]);
});
