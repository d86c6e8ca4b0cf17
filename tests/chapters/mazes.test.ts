import { expect, test } from "vitest";
import { pathOf } from "../../src/puzzles/maze/state.ts";
import { chapter } from "./prose.ts";

const { says, link, sentence, figure } = chapter("mazes");

test("the first dead end is crossed off", async () => {
  expect((await link("the first dead end")).stack[0].variables).toMatchObject({ x: 4, y: 0 });
  expect((await link("leaves a cross")).outer.board[0][4]).toBe(-2);
});

test("an exit next door is reached the long way round", async () => {
  const [moves] = /takes \d+ moves/.exec(await sentence("an empty room with the exit next door"));
  says(moves);
});

test("crosses lose every way but the first", async () => {
  expect((await link("See it fail")).counters.solutions).toBe(1);
  expect((await link("put the unmarking back")).counters.solutions).toBe(4);
});

test("the third way comes by the left and ends with five squares of the first", async () => {
  const size = { width: 5, height: 5 };
  const [first, third] = [pathOf(size, await figure("all")), pathOf(size, await link("The third"))];
  expect(third[1]).toEqual({ x: 0, y: 1 });
  expect(third.slice(-5)).toEqual(first.slice(-5));
  expect(third.at(-6)).not.toEqual(first.at(-6));
});
