import { expect, test } from "vitest";
import { END, open, words } from "./stepping.ts";

test.each([
  { board: "5x5" },
  { board: "5x5", start: "2,2" },
  { board: "3x7", start: "1,1", order: "HBFDECGA" },
  { board: "5x4", start: "1,0" },
])("%j keeps every tour of the plain search, in order", async (params) => {
  const plain = await (await open("knight", params)).natively();
  expect(plain.length).toBeGreaterThan(0);
  expect(await (await open("knight-pruned", params)).natively()).toEqual(plain);
});

test("a cross is drawn exactly when the program goes on to prune", async () => {
  const { everyStep, draws, cursor } = await open("knight-pruned", { board: "3x4" });
  const views = await everyStep();
  const tests = views.filter(({ stack }) => stack[0]?.stop.tag === "prune");
  const pruned = tests.filter(({ step }) => views[step + 1].stack[0].stop.tag === "unmark");
  expect(pruned.length).toBeGreaterThan(5);
  expect(tests.filter((view) => draws(view).includes("cut off"))).toEqual(pruned);
  expect(pruned.map((view) => cursor(view))).toEqual(pruned.map(() => ""));
});

test("the sentences name the square that is cut off, and what the search proved", async () => {
  const { at, says } = await open("knight-pruned", { board: "4x4" });
  expect(says(await at({ to: "mark", nth: 11 }))).toContain("That cuts off (0, 3)");
  expect(says(await at(END))).toContain("tried or ruled out: no tour, after 455 marks");
});

test("a square that the plain search would mark next is explained by the pruning", async () => {
  const { setup, at } = await open("knight-pruned", { board: "4x4" });
  const [view, next] = await Promise.all([11, 12].map((nth) => at({ to: "mark", nth })));
  const why = (x, y) => words(setup.board.nextMark.explain(view, next, { x, y }));
  const free = [
    [3, 2],
    [2, 3],
  ].filter(([x, y]) => view.outer.board[y][x] === -1);
  expect(free).not.toEqual([]);
  for (const [x, y] of free) expect(why(x, y)).toMatch(/\(1, 1\) has cut \(0, 3\) off.*pruned/);
  expect(why(0, 0)).toContain("still marked");
});
