import { expect, test } from "vitest";
import { Options } from "../../src/puzzles/kit/options.ts";

const FIVE = { width: 5, height: 5 };
const CORNER = { x: 0, y: 0 };

test.each(["6x4", "6X4", "6×4", " 6 x 4 ", "6 by 4", "\ufeff6x4\r\n"])("reads size %j", (board) => {
  const options = new Options({ board });
  expect(options.size("board", FIVE)).toEqual({ width: 6, height: 4 });
  expect(options).toMatchObject({ params: { board: "6x4" }, problems: [] });
});

test.each(["0x4", "13x4", "4x", "big", "-4x4", "4.5x4", "1 2"])("refuses size %j", (board) => {
  const options = new Options({ board });
  expect(options.size("board", FIVE)).toEqual(FIVE);
  expect(options.problems).toEqual([
    `Cannot use board “${board}”: it must be a size from 1x1 to 12x12. Using 5x5 instead.`,
  ]);
});

test("a puzzle can insist on a square board", () => {
  const options = new Options({ a: "6", b: "6x5" });
  expect(options.size("a", FIVE, { square: true })).toEqual({ width: 6, height: 6 });
  expect(options.size("b", FIVE, { square: true })).toEqual(FIVE);
  expect(options.problems).toHaveLength(1);
});

test.each(["2,1", "(2, 1)", " 2 , 1", "2 1"])("reads square %j", (start) => {
  expect(new Options({ start }).square("start", CORNER, FIVE)).toEqual({ x: 2, y: 1 });
});

test("refuses a square off the board", () => {
  const options = new Options({ start: "5,0" });
  expect(options.square("start", CORNER, FIVE)).toEqual(CORNER);
  expect(options.problems[0]).toContain("start “5,0”: it must be a square from 0,0 to 4,4");
});

test("reads integers and choices, and fills in what is missing without complaint", () => {
  const options = new Options({ a: "1,200", b: "1.5", c: " Centre ", d: "side", e: " " });
  options.integer("a", 0);
  options.integer("b", 3);
  options.choice("c", "reading", ["reading", "centre"]);
  options.choice("d", "reading", ["reading", "centre"]);
  options.integer("e", 7);
  options.integer("f", 8);
  expect(options.params).toEqual({ a: "1200", b: "3", c: "centre", d: "reading", e: "7", f: "8" });
  expect(options.problems).toEqual([
    expect.stringContaining("b “1.5”"),
    expect.stringContaining("d “side”"),
  ]);
});
