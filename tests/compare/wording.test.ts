import { expect, test } from "vitest";
import { namesOf, summary } from "../../src/compare/names.ts";
import { conclusion } from "../../src/compare/wording.ts";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";

async function setupsOf(...sides) {
  return Promise.all(
    sides.map(async ([id, params = {}]) => (await loadPuzzle(id)).configure(params)),
  );
}

async function said(...sides) {
  const setups = await setupsOf(...sides);
  const names = namesOf(setups);
  return conclusion(
    sides.map(([, , { peak, value, ...totals }], side) => ({
      name: names[side],
      setup: setups[side],
      peak,
      value,
      totals,
    })),
  );
}

test("a search with no tour is measured against the full board", async () => {
  expect(
    await said(
      ["knight", { board: "4x4" }, { marks: 2223, solutions: 0, peak: 15 }],
      ["knight", { board: "5x5" }, { marks: 1_735_079, solutions: 304, peak: 25 }],
    ),
  ).toBe(
    "The dashed line is a full board: 4 × 4 comes within one square and never touches it. " +
      "5 × 5 needs 781 times as many marks: 1,735,079 against 2,223.",
  );
});

test("two ways to the same solutions are compared by their work", async () => {
  const text = await said(
    ["knight", {}, { marks: 900, solutions: 304, peak: 25 }],
    ["knight-pruned", {}, { marks: 200, solutions: 304, peak: 25 }],
  );
  expect(text).toMatch(
    /^Both find 304 tours\. Knight.* needs 4\.5 times as many marks: 900 against 200\.$/,
  );
});

test("games are compared by value and by positions", async () => {
  expect(
    await said(
      ["minimax", {}, { calls: 549_946, value: 0 }],
      ["alpha-beta", {}, { calls: 18_297, value: 0 }],
    ),
  ).toBe(
    "Both return the same value, 0. Minimax needs 30 times as many positions: 549,946 against 18,297.",
  );
});

test("equal searches are not ranked", async () => {
  const side = ["knight", { board: "3x4" }, { marks: 67, solutions: 2, peak: 12 }];
  expect(await said(side, side)).toBe(
    "Both find 2 tours. The searches are the same size: 67 marks each.",
  );
});

test("sides with one title are named by the option that differs", async () => {
  const setups = await setupsOf(["knight", { start: "0,0" }], ["knight", { start: "2,2" }]);
  expect(namesOf(setups)).toEqual(["5 × 5 (start 0,0)", "5 × 5 (start 2,2)"]);
});

test("only a search that cannot stop early claims to have tried every path", async () => {
  const furthest = { counters: { solutions: 0 } };
  const setups = await setupsOf(["knight"], ["warnsdorff"]);
  expect(setups.map((setup) => summary({ setup, furthest }))).toEqual([
    "every path tried, none is a tour",
    "no tour found",
  ]);
});

test.each([
  ["dominoes", { board: "3x3" }, 4, "comes within half a domino"],
  ["dominoes", { board: "4x4", holes: "0,0;3,3" }, 6, "comes within one domino"],
  ["queens", { board: "3x3" }, 2, "comes within one queen"],
])("%s on %o falls short in its own pieces", async (id, params, peak, words) => {
  const side = [id, params, { marks: 9, solutions: 0, peak }];
  expect(await said(side, side)).toContain(words);
});

test("programs that have no solutions to count are compared by their calls alone", () => {
  const setup = { totals: { solution: ["solution", "solutions"], counters: { calls: "Calls" } } };
  const side = (name, calls) => ({
    name,
    setup,
    peak: 0,
    totals: { calls, marks: 0, solutions: 0 },
  });
  expect(conclusion([side("Plain", 177), side("Memo", 19)])).toBe(
    "Plain needs 9.3 times as many calls: 177 against 19.",
  );
});
