import { expect, test } from "vitest";
import listing from "../../content/programs/knight.ts?listing";
import { excerpt } from "../../src/lesson/excerpt.ts";

const shown = (tags) =>
  excerpt(listing, tags).map(
    ({ number, tokens }) => `${number} ${tokens.map(([text]) => text).join("")}`,
  );

test("tagged lines come in the listing's order, at the left margin", () => {
  expect(shown(["unmark", "mark"])).toEqual(["5 board[y][x] = move;", "13 board[y][x] = FREE;"]);
});

test("a line that opens a block brings its whole statement, once", () => {
  expect(shown(["loop", "recurse"])).toEqual([
    "9 for (let i = 0; i < 8; i++) {",
    "10   jump(x + DX[i], y + DY[i], move + 1);",
    "11 }",
  ]);
  expect(excerpt(listing, ["full"]).map(({ number }) => number)).toEqual([6, 7, 8, 9, 10, 11, 12]);
});

test("no tags means every line, and an unknown tag is an error", () => {
  expect(shown()).toHaveLength(listing.lines.length);
  expect(() => shown(["mrak"])).toThrow("@mrak");
});
