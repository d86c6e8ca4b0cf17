import { expect, test } from "vitest";
import { END, open } from "./stepping.ts";

const SMALL = [
  ["knight-pruned", { board: "3x4" }],
  ["knight-pruned", { board: "1x1" }],
  ["warnsdorff", { board: "3x4" }],
  ["warnsdorff", { board: "4x3", order: "HBFDECGA", ties: "outward" }],
  ["warnsdorff", { board: "3x4", tours: "closed" }],
  ["warnsdorff", { board: "1x1", tours: "closed" }],
  ["warnsdorff", { board: "6x6", backtrack: "off", tours: "closed" }],
  ["warnsdorff", { board: "5x5", backtrack: "off", start: "2,4" }],
  ["knight-2003", { board: "4x3" }],
  ["knight-2003", { board: "1x1" }],
  ["knight-2003", { board: "4x3", stop: "1" }],
  ["knight-2003", { board: "4x3", stop: "52" }],
  ["knight-bug-1", { board: "5x5" }],
  ["knight-bug-1", { board: "4x3" }],
  ["knight-bug-2", { board: "3x4" }],
  ["knight-bug-3", { board: "3x4" }],
  ["knight-bug-3", { board: "4x3" }],
];

test.each(SMALL)("%s %j finds the tours of its listing run natively", async (program, params) => {
  const { at, natively } = await open(program, params);
  const tours = await natively();
  expect((await at(END)).counters.solutions).toBe(tours.length);
  for (const [index, tour] of tours.entries()) {
    // Bug 2 hands over its boards only at the end.
    const place = program === "knight-bug-2" ? END : { to: "solution", nth: index + 1 };
    expect((await at(place)).outer.board).toEqual(tour);
  }
});

test.each(SMALL)("%s %j has words for every step, and draws its marks", async (program, params) => {
  const { setup, everyStep, says, draws, cursor } = await open(program, params);
  const views = await everyStep();
  const told = (view) =>
    [0, 1].map((at) => cursor(view, at) + (setup.note(view, at) ?? "")) + says(view);
  expect(views.map(told).filter((text) => /undefined|NaN|null|[^.]$/.test(text))).toEqual([]);
  for (const view of views.filter(({ step, outcome }) => step % 47 === 0 || outcome)) {
    expect(draws(view).match(/data-mark=/g) ?? [], `step ${view.step}`).toHaveLength(view.level);
  }
});

test.each([
  ["knight-pruned", { board: "3x4" }, [3, 97, 1581]],
  ["warnsdorff", { board: "3x4" }, [1, 36, 802]],
  ["warnsdorff", { board: "8x8", start: "4,5", backtrack: "off" }, [1, 36, 656]],
  ["knight-2003", { board: "3x4" }, [6, 173, 4111]],
  ["knight-2003", { board: "5x5", stop: "100" }, [6, 159, 1319]],
  ["knight-bug-1", { board: "3x4" }, [3, 106, 451]],
  ["knight-bug-2", { board: "3x4" }, [3, 106, 2501]],
  ["knight-bug-3", { board: "3x4" }, [3, 106, 159]],
])("links keep their step numbers: %s %j", async (program, params, steps) => {
  const { at } = await open(program, params);
  const places = [{ to: "mark", nth: 1 }, { to: "mark", nth: 6 }, END];
  expect(await Promise.all(places.map(async (place) => (await at(place)).step))).toEqual(steps);
});

test.each([
  ["warnsdorff", { board: "51x51" }],
  ["warnsdorff", { ties: "random" }],
  ["warnsdorff", { backtrack: "perhaps" }],
  ["knight-2003", { stop: "-3" }],
  ["knight-2003", { stop: "soon" }],
  ["knight-pruned", { board: "13x13" }],
])("%s names %j, and the default stands in", async (program, params) => {
  const { setup } = await open(program, params);
  expect(setup.problems).toEqual([expect.stringContaining(Object.values(params)[0])]);
  expect(setup.run).toEqual((await open(program)).setup.run);
});
