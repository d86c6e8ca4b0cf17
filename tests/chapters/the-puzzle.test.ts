import { expect, test } from "vitest";
import { findIslands } from "../../src/lesson/figures/knight/findIslands.ts";
import { chapter, END, run } from "./prose.ts";

const { says, link } = chapter("the-puzzle");

test("1 × 1 has a tour; 2 × 2 has no jump; 3 × 3 is a loop of eight and a lone centre", async () => {
  const sizes = (side) => findIslands({ width: side, height: side }, []).map((one) => one.length);
  expect((await run({ board: "1x1" }, END)).counters.solutions).toBe(1);
  expect(sizes(2)).toEqual([1, 1, 1, 1]);
  expect(sizes(3)).toEqual([8, 1]);
  expect((await run({ board: "3x3" }, { to: "dead-end", nth: 1 })).level).toBe(8);
});

test("the preview meets thirteen dead ends before its tour", async () => {
  says("a dead end after marking six squares, and into twelve more");
  expect((await link("a dead end")).counters.marks).toBe(6);
  expect((await link("a tour")).counters).toMatchObject({ deadEnds: 13, solutions: 1 });
});
