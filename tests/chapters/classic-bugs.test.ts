import { expect, test } from "vitest";
import { open } from "../puzzles/knight-variants/stepping.ts";
import { chapter, END, where } from "./prose.ts";

const { says, link, figure } = chapter("classic-bugs");

test("one tour is counted eight times", async () => {
  expect(await figure("eight")).toMatchObject({ level: 12, outer: { count: 0 } });
  const links = await Promise.all(["the call for A", "The call for B", "the eighth"].map(link));
  expect(links.map(({ outer, stack }) => [outer.count, stack[0].variables.move])).toEqual([
    [0, 12],
    [1, 12],
    [8, 12],
  ]);
  expect((await link("`count` reaches 2,432")).outer.count).toBe(8 * 304);
});

test("Stop unwinds 23 squares in 85 calls", async () => {
  const [click, end] = [await figure("stop"), await link("empty the stack")];
  expect([click.counters.calls, click.level, end.counters.calls, end.level]).toEqual([
    100, 23, 185, 0,
  ]);
  says("23 squares are marked");
  expect((await link("call 1,000,000")).counters.calls).toBe(1_000_000);
});

test("bug 1 fills the board in 12 marks with no tour", async () => {
  const end = await figure("bug-1", END);
  expect([end.counters.marks, end.counters.solutions, end.level]).toEqual([12, 0, 12]);
  expect(where(await link("the first dead end"))).toBe("1,2 5 end");
});

test("bug 2 counts right and keeps two blank boards", async () => {
  const { counters, outer } = await figure("bug-2", END);
  expect(counters).toMatchObject({ marks: 67, solutions: 2 });
  expect(outer.tours.flat(2)).toEqual(Array(24).fill(-1));
  expect(
    (await link("the moment after the first tour is saved")).outer.tours.flat(2),
  ).not.toContain(-1);
});

test("bug 3 ends after 6 marks, its i going from 4 to 9", async () => {
  expect((await figure("bug-3", END)).counters).toMatchObject({
    marks: 6,
    unmarks: 6,
    solutions: 0,
  });
  says("after 6 marks");
  const views = [await link("the call at (2, 0)"), await link("what `i` is when it wakes up")];
  expect(views.map((view) => `${where(view)} ${view.outer.i}`)).toEqual([
    "2,0 4 recurse 4",
    "2,0 4 loop 9",
  ]);
  says("only reached 4, adds 1, finds 9");
});

test("bugs 1 and 3 both find a true tour of 4×3", async () => {
  const [tour] = await (await open("knight", { board: "4x3" })).natively();
  expect((await link("bug 3 finds a perfect tour")).outer.board).toEqual(tour);
  expect(await (await open("knight-bug-1", { board: "4x3" })).natively()).toEqual([tour]);
});
