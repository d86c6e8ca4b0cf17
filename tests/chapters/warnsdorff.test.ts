import { expect, test } from "vitest";
import { squaresOf } from "../../src/puzzles/kit/board/geometry.ts";
import { CLOCKWISE } from "../../src/puzzles/knight/rules.ts";
import { bareWalk } from "../../src/puzzles/knight-variants/warnsdorff/walk.ts";
import { open } from "../puzzles/knight-variants/stepping.ts";
import { chapter, FIRST_TOUR, where } from "./prose.ts";

const { says, link, figure } = chapter("warnsdorff");

test("8×8 takes 64 marks, the edge first", async () => {
  expect((await link("completes a tour")).counters).toMatchObject({ marks: 64, solutions: 1 });
  const { board } = (await link("leaves the middle for later")).outer;
  expect(board.slice(2, 6).flatMap((row) => row.slice(2, 6))).toEqual(Array(16).fill(-1));
});

test("the tie to predict", async () => {
  const { says: sentence } = await open("warnsdorff", { board: "6x6" });
  expect(sentence(await figure("tie"))).toContain("A tie");
});

test("on 50×50 about one start in eight fails, and most of those are cured by outward ties", () => {
  const size = { width: 50, height: 50 };
  const stuck = (start, outward) =>
    bareWalk({ ...size, start, order: CLOCKWISE }, { closed: false, outward }).length < 2500;
  const starts = squaresOf(size);
  const failures = starts.filter((start) => stuck(start, false));
  expect(Math.round(starts.length / failures.length)).toBe(8);
  expect(failures.filter((start) => stuck(start, true)).length).toBeLessThan(failures.length / 4);
  says("about one start in eight");
});

test("a good and a bad start on 50×50", async () => {
  const whole = { marks: 2500, solutions: 1 };
  expect((await link("straight to the tour")).counters).toMatchObject(whole);
  expect((await link("After 100,000 marks")).counters).toMatchObject({
    marks: 100_000,
    solutions: 0,
  });
  expect((await link("the other way of breaking ties")).counters).toMatchObject(whole);
});

test("the closed tour leaves by one neighbour of the corner and ends on the other", async () => {
  expect(where(await figure("closed"))).toBe("2,1 1 full");
  expect(where(await figure("closed", FIRST_TOUR))).toBe("1,2 35 count");
});
