import { expect, test } from "vitest";
import listing from "../../content/programs/knight.ts?listing";
import { readListing } from "../../src/puzzles/listing/plugin.ts";

const text = (line) => line.tokens.map(([part]) => part).join("");

test("a listing shows its region without types, tags or indent", () => {
  expect(text(listing.lines[0])).toBe("function jump(x, y, move) {");
  expect(listing.lines[0].tokens[0]).toEqual(["function", "keyword"]);
  const mark = listing.lines.find((line) => line.tag === "mark");
  expect(text(mark)).toBe("  board[y][x] = move;");
});

test("only lines with a stop take a breakpoint", () => {
  const without = listing.lines.flatMap((line, index) => (line.stops ? [] : [index + 1]));
  expect(without).toEqual([1, 4, 8, 11, 12]);
});

test("a program with no region is refused", async () => {
  await expect(readListing("export function search() {}")).rejects.toThrow("#region listing");
});
