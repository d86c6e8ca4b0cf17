import { expect, test } from "vitest";
import { growTree } from "../../src/lesson/figures/noughts/growTree.ts";
import minimax from "../../src/puzzles/noughts/minimax.puzzle.tsx";
import * as rules from "../../src/puzzles/noughts/rules.ts";
import { totals } from "../puzzles/kit/harness.ts";
import { chapter } from "./prose.ts";

const ending = { position: "..O.OXXXO" };
const { says, link, figure } = chapter("games");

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
});

test.each([
  ["The first game ends", { player: "O" }],
  ["The +1 reaches O’s call", { player: "O", value: 1 }],
  ["O’s other move gives 0", { player: "O", value: 0, best: 1 }],
  ["0 is what the first call hears", { player: "X", value: 0 }],
])("“%s” leads where it says", async (phrase, variables) => {
  expect((await link(phrase)).stack[0].variables).toMatchObject(variables);
});

test("the prediction stands just before a cut", async () => {
  expect((await figure("cut")).stack.map(({ variables }) => variables)).toMatchObject([
    { player: "X", beta: 0, value: 1, i: 0, moves: [0, 3, 8] },
    { player: "O", beta: 0, best: 0, i: 2, square: 5 },
  ]);
  expect((await link("X’s call is cut")).stack[0].stop).toMatchObject({
    tag: "cut",
    kind: "return",
  });
  expect((await link("tries its last move, (2, 2)")).outer.board[8]).toBe("O");
});

test("the saving that the prose names", async () => {
  const [plain, pruned] = [await totals(minimax.configure({})), await link("Reading order")];
  says(`about one in ${Math.round(plain.calls / pruned.counters.calls)}`);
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
