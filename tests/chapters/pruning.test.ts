import { expect, test } from "vitest";
import { countTours } from "../../src/census/countTours.ts";
import { publishedTours } from "../../src/census/limits.ts";
import { count } from "../../src/text/numbers.ts";
import { open } from "../puzzles/knight-variants/stepping.ts";
import { chapter, END, FIRST_TOUR, run, where } from "./prose.ts";

const { says, link, figure } = chapter("pruning");

test("move 3 cuts off a corner", async () => {
  const [lost, after] = [await figure("lost"), await link("takes back move 3")];
  expect(where(lost)).toBe("3,2 3 full");
  expect([lost.outer.board[1][2], lost.outer.board[0][4]]).toEqual([1, -1]);
  expect(after.level).toBe(3);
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
  expect(Math.round((await run({}, END)).counters.marks / counters.marks)).toBe(15);
  says("about a fifteenth");

  const [plain, pruned] = [
    await run({ board: "7x7" }, FIRST_TOUR),
    await link("reaches the same tour"),
  ];
  expect(pruned.outer.board).toEqual(plain.outer.board);
});

test("the totals are those that the census counts and quotes", () => {
  says(`6 × 6 has ${count(countTours({ width: 6, height: 6 }).reduce((sum, n) => sum + n))} tours`);
  says(`${publishedTours({ width: 8, height: 8 })} (OEIS A165134)`);
});
