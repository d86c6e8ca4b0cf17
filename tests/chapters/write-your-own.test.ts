import { expect, test } from "vitest";
import { search } from "../../content/programs/dominoes.ts";
import dominoes from "../../src/puzzles/dominoes/dominoes.puzzle.tsx";
import { viewAt } from "../../src/puzzles/viewAt.ts";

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

test("laying dominoes anywhere finds each tiling 720 times", () => {
  const pairs = Array.from({ length: 12 }, (_, at) => [
    ...(at % 4 < 3 ? [0b11 << at] : []),
    ...(at < 8 ? [0b10001 << at] : []),
  ]).flat();
  const ways = (covered) =>
    covered === 0xfff
      ? 1
      : pairs.reduce((sum, pair) => sum + (covered & pair ? 0 : ways(covered | pair)), 0);
  expect(ways(0) / 11).toBe(720);
});

test("the figure opens on a call that can lay nothing", async () => {
  const setup = dominoes.configure({});
  const view = await viewAt(setup.run, { to: "dead-end", nth: 1 }, { by: "step", back: true });
  expect(setup.choices(view, 0).map(({ state }) => state)).toEqual(["rejected", "rejected"]);
  expect(setup.text(view)).toMatchInlineSnapshot(`
    " 0  1  1  2
     0  3  4  2
     .  3  4  ."
  `);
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
