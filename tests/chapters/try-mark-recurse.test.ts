import { expect, test } from "vitest";
import { chapter, END, run, where } from "./prose.ts";

const { link, figure } = chapter("try-mark-recurse");

test.each([
  ["it is free", "0,0 0 taken"],
  ["it gets its 0", "0,0 0 full"],
  ["Direction A", "1,-2 1 off-board"],
  ["Direction B", "2,-1 1 off-board"],
  ["Direction C", "2,1 1 off-board"],
  ["marks it as move 1", "2,1 1 full"],
  ["a little later", "2,1 3 taken"],
  ["five squares marked", "2,0 4 full"],
  ["the report", "2,3 11 solution"],
])("“%s” leads to %s", async (phrase, place) => {
  expect(where(await link(phrase))).toBe(place);
});

test("the first mark takes three steps, and a call leaps from line 10 to line 2", async () => {
  expect((await link("it gets its 0")).step).toBe(3);
  expect(where(await figure("which-line"))).toBe("0,0 0 recurse i=2");
  expect((await figure("which-line")).stack[0].stop.line).toBe(10);
  expect((await figure("which-line", { by: "step" })).stack[0].stop.line).toBe(2);
});

test("the first tour is two moves from the last figure", async () => {
  const { depth, outer } = await figure("tour", { by: "move" }, { by: "move" });
  expect(depth).toBe(12);
  expect(outer.board[2][1]).toBe(1);
});

test("the challenge's calls", async () => {
  expect((await run({ board: "2x2" }, END)).counters.calls).toBe(9);
  expect((await run({ board: "1x1" }, END)).counters.calls).toBe(1);
});
