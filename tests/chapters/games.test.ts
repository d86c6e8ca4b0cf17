import { expect, test } from "vitest";
import { growTree } from "../../src/lesson/figures/noughts/growTree.ts";
import alphaBeta from "../../src/puzzles/noughts/alpha-beta.puzzle.tsx";
import minimax from "../../src/puzzles/noughts/minimax.puzzle.tsx";
import * as rules from "../../src/puzzles/noughts/rules.ts";
import { viewAt } from "../../src/puzzles/viewAt.ts";
import { END, line, sentenceAt, solution, totals } from "../puzzles/kit/harness.ts";

const ending = { position: "..O.OXXXO" };
const [plain, pruned] = [minimax.configure(ending), alphaBeta.configure(ending)];

function outline({ result = "cut", children }) {
  return children.length ? `${result} (${children.map(outline).join(", ")})` : result;
}

test("the small tree, in full and with its cuts", async () => {
  expect(outline((await growTree("minimax", ending)).root)).toBe(
    "0 (0 (+1 (+1), 0 (0)), −1 (−1, 0 (0)), −1 (−1, +1 (+1)))",
  );
  const { root } = await growTree("alpha-beta", ending);
  expect(outline(root)).toBe("0 (0 (+1 (+1), 0 (0)), ≤ −1 (−1, cut (cut)), ≤ −1 (−1, cut (cut)))");
  expect(root.children[1].window).toBe("α 0, β +∞");
  expect([(await totals(plain)).calls, (await totals(pruned)).calls]).toEqual([14, 10]);
});

test.each([
  [plain, line("done", 1), "a win for X"],
  [plain, line("keep", 2), "came back as +1. That is O’s first value"],
  [plain, line("keep", 4), "came back as 0. That is better for O than +1"],
  [plain, line("keep", 5), "came back as 0. That is X’s first value"],
])("phrase %# leads where it says", async (setup, move, sentence) => {
  expect(await sentenceAt(setup, move)).toContain(sentence);
});

test("the prediction stands just before a cut", async () => {
  const setup = alphaBeta.configure({ position: ".XX.O.XO." });
  const [move, out] = [{ by: "move" }, { by: "out" }];
  const { stack } = await viewAt(setup.run, solution(8), move);
  expect(stack.map(({ variables }) => variables)).toMatchObject([
    { player: "X", beta: 0, value: 1, i: 0, moves: [0, 3, 8] },
    { player: "O", beta: 0, best: 0, i: 2, square: 5 },
  ]);
  expect(stack[0].stop.line).toBe(13);
  expect(setup.listing.lines[18].tag).toBe("cut");
  const back = { by: "step", back: true };
  expect(await sentenceAt(setup, solution(8), out, out, back)).toContain("Cut: skip 2 moves");
  expect(await sentenceAt(setup, solution(8), { by: "mark" })).toContain("O has played (2, 2)");
});

test("the recursive call is on line 11", () => {
  expect(plain.listing.lines[10].tag).toBe("recurse");
});

test("the counts from the empty board", async () => {
  expect(await totals(minimax.configure({}))).toMatchObject({ calls: 549_946, solutions: 255_168 });
  expect(await sentenceAt(minimax.configure({}), END)).toContain("a draw");
  const runs = ["centre", "reading", "edges"].map((order) =>
    totals(alphaBeta.configure({ order })),
  );
  expect((await Promise.all(runs)).map(({ calls }) => calls)).toEqual([7275, 18_297, 42_094]);
  expect(Math.round(549_946 / 18_297)).toBe(30);
});

test("the opponent can pass over an immediate win", () => {
  function dawdles(position) {
    if (rules.isOver(position)) return false;
    const free = rules.ORDERS.reading.filter((index) => !position[index]);
    const options = free.map((index) => rules.play(position, index));
    if (rules.turnOf(position) === "O") return options.some(dawdles);
    const chosen = rules.play(position, rules.bestMove(position, rules.ORDERS.centre));
    return (options.some(rules.winnerOf) && !rules.winnerOf(chosen)) || dawdles(chosen);
  }
  expect(dawdles(rules.EMPTY_POSITION)).toBe(true);
});
