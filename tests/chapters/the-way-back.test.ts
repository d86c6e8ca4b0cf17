import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { chapter, where } from "./prose.ts";

const { says, link, figure, fence } = chapter("the-way-back");

test.each([
  ["tries A", "1,2 5 recurse i=0"],
  ["to H", "1,2 5 recurse i=7"],
  ["no direction is left", "1,2 5 loop i=8"],
  ["the line after the loop", "1,2 5 unmark"],
  ["One step later", "1,2 5 end"],
  ["The call at (2, 0) wakes up", "2,0 4 loop i=5"],
  ["this call reaches its unmark too", "2,0 4 unmark"],
  ["The call at (0, 1) wakes up", "0,1 3 loop i=2"],
  ["(2, 2) becomes the new move 4", "2,2 4 full"],
  ["Afterwards", "0,0 0 loop i=3"],
  ["direction D is done", "0,0 0 loop i=4"],
])("“%s” leads to %s", async (phrase, place) => {
  expect(where(await link(phrase))).toBe(place);
});

test("the small function unmarks in the opposite order", () => {
  const printed = [];
  runInNewContext(fence, { console: { log: (...words) => printed.push(words.join(" ")) } });
  says(`\n${printed.join(", ")}.\n`);
});

test("the waiting calls keep their own cursors", async () => {
  const [top, ...waiting] = (await figure("cursors")).stack;
  const cursors = waiting.reverse().map(({ variables }) => variables.i);
  says(`at ${cursors.slice(0, -1).join(", ")} and ${cursors.at(-1)}`);
  expect(top.stop.line).toBe(13);
});

test("after the second dead end, five unmarks lead back to the same square", async () => {
  const [before, after] = [await figure("next-mark"), await figure("next-mark", { by: "mark" })];
  expect([where(before), where(after)]).toEqual(["1,0 9 unmark", "1,0 5 full"]);
  expect(after.counters.unmarks - before.counters.unmarks).toBe(5);
});

test("stepping over direction C leaves the board as it was", async () => {
  const over = { by: "over" };
  const [before, after] = [await figure("over"), await figure("over", over)];
  expect(after.outer.board).toEqual(before.outer.board);
  const done = await figure("over", over, over, over);
  expect(done.step).toBe((await link("direction D is done")).step);
  expect(done.counters.solutions).toBe(2);
});
