import { expect, test } from "vitest";
import { search } from "../../../content/programs/queens.ts";
import queens from "../../../src/puzzles/queens/queens.puzzle.tsx";
import { viewAt } from "../../../src/puzzles/viewAt.ts";
import * as check from "../kit/harness.ts";

const board = (size) => queens.configure({ board: size });

test("counts the solutions of OEIS A000170", async () => {
  const sizes = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
  const counts = await Promise.all(sizes.map((size) => check.totals(board(size))));
  expect(counts.map(({ solutions }) => solutions)).toEqual([1, 0, 0, 2, 10, 4, 40, 92, 352, 724]);
});

test("agrees with the listing run natively", async () => {
  expect(await check.expectNativeResults(board("6x6"), search, "queens")).toHaveLength(4);
});

test("keeps its step numbering", async () => {
  expect(await check.landmarks(queens.configure({}))).toEqual([4, 2408, 43779]);
});

test.each([1, 3, 4])("tells every step on a board of %i", async (size) => {
  await check.expectEveryStepTold(board(`${size}`), { width: size, height: size });
});

test("shows each call's true cursor", async () => {
  await check.expectTrueCursors(board("5x5"));
});

test("says what an empty search proves", async () => {
  expect(await check.sentenceAt(board("3x3"), check.END)).toContain("3 queens cannot share");
});

test("exports the board as text", async () => {
  const setup = board("4x4");
  const view = await viewAt(setup.run, check.solution(1));
  expect(setup.board.text(view)).toBe(". Q . .\n. . . Q\nQ . . .\n. . Q .");
});

test("reads a size as typed, and refuses one that is not square", () => {
  expect(board(" 6 × 6 ").params).toEqual({ board: "6x6" });
  expect(board("6x5").problems).toEqual([expect.stringMatching(/board “6x5”.*square/)]);
  expect(board("17").params).toEqual({ board: "8x8" });
});
