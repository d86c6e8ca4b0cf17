import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { countTours } from "../../src/census/countTours.ts";
import { publishedTours } from "../../src/census/limits.ts";
import { knightTree, marksIn } from "../../src/lesson/figures/trees/knightTree.ts";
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
  expect((await link("the new test")).stack[0].stop).toMatchObject({ line: 8, tag: "prune" });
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

test("the drawing of cuts sets the same position's two trees against each other", async () => {
  const source = readFileSync("src/lesson/figures/trees/CutTree.astro", "utf8");
  const [plain, pruned] = await Promise.all(
    [...source.matchAll(/knightTree\("(.*?)", params, (\d+)/g)].map(([, program, nth]) =>
      knightTree(program, {}, Number(nth)),
    ),
  );
  const tours = (tree) => marksIn(tree).filter(({ tour }) => tour);
  expect(pruned.path).toEqual(plain.path);
  expect(tours(plain)).toHaveLength(1);
  expect(tours(pruned)).toEqual(tours(plain));
  expect([plain, pruned].map((tree) => marksIn(tree).length)).toEqual([55, 14]);
});
