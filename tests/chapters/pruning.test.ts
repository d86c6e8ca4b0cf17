import { expect, test } from "vitest";
import { publishedTours } from "../../src/census/limits.ts";
import { open } from "../puzzles/knight-variants/stepping.ts";
import { chapter, END, FIRST_TOUR, run, where } from "./prose.ts";

const { says, link, figure } = chapter("pruning");

test("move 3 cuts off a corner, and the plain search wastes 48,429 marks", async () => {
  const [lost, after] = [await figure("lost"), await link("takes back move 3")];
  expect(where(lost)).toBe("3,2 3 full");
  expect([lost.outer.board[1][2], lost.outer.board[0][4]]).toEqual([1, -1]);
  expect([after.level, after.counters.marks - lost.counters.marks]).toEqual([3, 48_429]);
  says("48,429 more marks");
});

test("the pruned search takes the same mark back at once", async () => {
  expect((await link("the mark")).outer.board).toEqual((await figure("lost")).outer.board);
  expect(where(await figure("prune"))).toBe("3,2 3 mark");
  expect((await link("line 8")).stack[0].stop).toMatchObject({ line: 8, tag: "prune" });
  expect(where(await link("the square is unmarked"))).toBe("3,2 3 end");
});

test("the prediction", async () => {
  expect(where(await figure("guess"))).toBe("1,1 10 full");
  const next = await figure("guess", { by: "mark" });
  expect([where(next), next.stack[1].variables.x, next.stack[1].variables.y]).toEqual([
    "0,3 9 full",
    2,
    2,
  ]);
  says("which is (0, 3) itself");
});

test("what pruning saves", async () => {
  const { counters } = await (await open("knight-pruned")).at(END);
  expect(counters).toMatchObject({ marks: 116_927, solutions: 304 });
  expect(Math.round(1_735_079 / counters.marks)).toBe(15);
  says("the pruned one 116,927, about a fifteenth");

  const [plain, pruned] = [
    await run({ board: "7x7" }, FIRST_TOUR),
    await link("reaches the same tour"),
  ];
  expect([plain.counters.marks, pruned.counters.marks]).toEqual([11_272_348, 5274]);
  expect(pruned.outer.board).toEqual(plain.outer.board);
  says("11,272,348 marks");
  says("in 5,274");
});

test("the totals are those that the census counts and quotes", () => {
  says("6 × 6 has 6,637,920 tours");
  says(`${publishedTours({ width: 8, height: 8 })} (OEIS A165134)`);
});
