import { expect, test } from "vitest";
import { search as alphaBetaSearch } from "../../../content/programs/alpha-beta.ts";
import { search as minimaxSearch } from "../../../content/programs/minimax.ts";
import alphaBeta from "../../../src/puzzles/noughts/alpha-beta.puzzle.tsx";
import minimax from "../../../src/puzzles/noughts/minimax.puzzle.tsx";
import { readPosition, spellPosition } from "../../../src/puzzles/noughts/readPosition.ts";
import * as rules from "../../../src/puzzles/noughts/rules.ts";
import { viewAt } from "../../../src/puzzles/viewAt.ts";
import * as check from "../kit/harness.ts";

const PROGRAMS = [
  ["minimax", minimax, minimaxSearch],
  ["alpha-beta", alphaBeta, alphaBetaSearch],
];

function successors(position) {
  if (rules.isOver(position)) return [];
  return position.flatMap((piece, index) => (piece ? [] : [rules.play(position, index)]));
}

const REACHABLE = new Map([[".........", rules.EMPTY_POSITION]]);
for (const position of REACHABLE.values()) {
  for (const next of successors(position)) REACHABLE.set(spellPosition(next), next);
}

test.each(PROGRAMS)("%s agrees with its listing run natively", async (_, puzzle, search) => {
  const setup = puzzle.configure({ position: "XO..X....", order: "centre" });
  expect((await check.expectNativeResults(setup, search, "board")).length).toBeGreaterThan(20);
});

test.each(PROGRAMS)("%s tells every step", async (_, puzzle) => {
  for (const position of ["..O.OXXXO", "XO.XO.X..", "XOX.O..X."]) {
    await check.expectEveryStepTold(puzzle.configure({ position }), { width: 3, height: 3 });
  }
  await check.expectTrueCursors(puzzle.configure({ position: "XOX.O..X." }));
});

test("both keep their step numbering", async () => {
  expect(await check.landmarks(minimax.configure({}))).toEqual([6, 51, 5539064]);
  expect(await check.landmarks(alphaBeta.configure({}))).toEqual([6, 51, 233309]);
});

test("alpha-beta gives minimax's value for every position, in every order", () => {
  const wrong = [...REACHABLE].filter(([, position]) => {
    const value = minimaxSearch(rules.inputOf(position, rules.ORDERS.reading), () => {});
    return Object.values(rules.ORDERS).some(
      (order) => alphaBetaSearch(rules.inputOf(position, order), () => {}) !== value,
    );
  });
  expect(wrong).toEqual([]);
});

test("exactly the 5,478 positions that a game can reach are accepted", () => {
  const all = Array.from({ length: 3 ** 9 }, (_, n) =>
    [...n.toString(3).padStart(9, "0")].map((digit) => ".XO"[digit]).join(""),
  );
  expect(all.filter((text) => readPosition(text).position).sort()).toEqual(
    [...REACHABLE.keys()].sort(),
  );
  expect(REACHABLE.size).toBe(5478);
});

test.each(["X", "O"])("the search never loses as %s", (side) => {
  const results = new Set();
  function play(position) {
    if (rules.isOver(position)) results.add(rules.winnerOf(position) ?? "draw");
    else if (rules.turnOf(position) !== side) successors(position).forEach(play);
    else play(rules.play(position, rules.bestMove(position, rules.ORDERS.centre)));
  }
  play(rules.EMPTY_POSITION);
  expect(results).toEqual(new Set([side, "draw"]));
});

test.each(["xo_/-x-/...", "\ufeffX O .\r\n. X .\r\n. . .\r\n", "×|o|.,.|×|.,.|.|."])(
  "reads %j",
  (position) => {
    expect(minimax.configure({ position })).toMatchObject({
      params: { position: "XO..X...." },
      problems: [],
    });
  },
);

test.each([
  ["XX.......", "X has 2 and O has 0"],
  ["O........", "X starts"],
  ["XXXOOO...", "Both players have three in a row"],
  ["XXXOO.O..", "X has three in a row, but O has moved since"],
  ["OOOXX.XX.", "O has three in a row, but X has moved since"],
  ["X0.......", "“0” is not a piece"],
  ["XO", "9 squares, not 2"],
])("refuses %s", (position, cause) => {
  const setup = minimax.configure({ position });
  expect(setup.problems).toEqual([expect.stringContaining(cause)]);
  expect(setup.params.position).toBe(".........");
});

test("a click plays a square or takes back the last player's piece", () => {
  const { pick } = minimax.configure({ position: "XO......." }).board;
  expect(pick({ x: 1, y: 1 }).position).toBe("XO..X....");
  expect(pick({ x: 1, y: 0 }).position).toBe("X........");
  expect(pick({ x: 0, y: 0 })).toBeUndefined();
});

test.each([
  ["XO.......", "a win for X. The first move that secures it for X is (0, 1)."],
  ["XO.X..O..", "The first move that secures it for X is (1, 1)."],
  ["XOX.X.O..", "a draw. The first move that secures it for O is (2, 2)."],
  ["XO..X....", "No move saves O."],
  ["XXXOO....", "already over: it is a win for X."],
])("concludes on %s", async (position, verdict) => {
  expect(await check.sentenceAt(alphaBeta.configure({ position }), check.END)).toContain(verdict);
});

test("a move that alpha-beta skips is explained by the cut", async () => {
  const { run, board } = alphaBeta.configure({ position: ".XX.O.XO." });
  const asked = [{ to: "solution", nth: 8 }, { by: "move" }];
  const [view, next] = [await viewAt(run, ...asked), await viewAt(run, ...asked, { by: "mark" })];
  expect(check.words(board.nextMark.explain(view, next, { x: 0, y: 1 }))).toMatch(
    /\(0, 1\) is waiting in X’s call.*α up to β.*cut/,
  );
});
