import { expect, test } from "vitest";
import { factorial, timeToList } from "../../src/lesson/figures/lists/Growth.tsx";
import { loadPuzzle } from "../../src/puzzles/catalog.ts";
import { firstFrame } from "../../src/puzzles/firstFrame.ts";
import { chapter, END } from "./prose.ts";

const { says, link, figure, fence } = chapter("subsets-and-permutations");
const spelled = (lists) => lists.map((list) => list.join("")).join(" ");
const found = async (program, params) =>
  spelled((await firstFrame(program, params, [END])).view.outer.found);

test.each([
  ["subsets", {}, "abc ab ac a bc b c "],
  ["subsets-no-copy", {}, " ".repeat(7)],
  ["combinations", {}, "ab ac ad bc bd cd"],
  ["combinations", { items: "abbc" }, "ab ab ac bb bc bc"],
  ["combinations-distinct", {}, "ab ac bb bc"],
  ["combinations-distinct", { items: "B, c, a, b" }, "ab ac bb bc"],
  ["permutations", {}, "abc acb bac bca cab cba"],
  ["permutations-swap", {}, "abc acb bac bca cba cab"],
])("%s with %o finds what the chapter says", async (program, params, answers) => {
  expect(await found(program, params)).toBe(answers);
});

test.each([
  ["The fourth has nothing left to decide", "abc", { i: 3 }],
  ["`c` is taken off the list", "ab", { i: 2 }],
  ["keeps `ab`", "ab", { i: 3 }],
  ["Its second branch", "", { i: 1 }],
  ["finds `ab`, `ac` and `ad`", "ad", {}],
  ["it starts at `c`", "b", { start: 2 }],
  ["there is nothing left to try", "d", { start: 4 }],
  ["takes it off", "ab", { i: 2 }],
  ["takes that off too", "a", { i: 1 }],
  ["picks `c` in its place", "ac", {}],
  ["completes `acb`", "acb", {}],
])("“%s” leads where it says", async (phrase, picked, variables) => {
  const { outer, stack } = await link(phrase);
  expect(outer.picked.join("")).toBe(picked);
  expect(stack[0].variables).toMatchObject(variables);
});

test("an answer that was not copied changes with the list", async () => {
  expect(spelled((await figure("no-copy")).outer.found)).toBe("abc");
  expect(spelled((await link("the next `pop` changes both")).outer.found)).toBe("ab");
});

test("the cuts of “noon”", async () => {
  expect((await link("the whole word")).outer.found).toEqual([
    ["n", "o", "o", "n"],
    ["n", "oo", "n"],
    ["noon"],
  ]);
  const { previous, stack } = await link("“no” fails the test");
  expect(previous.stack).toMatchObject([{ variables: { start: 0, piece: "no" } }]);
  expect(stack).toMatchObject([{ stop: { tag: "loop" } }]);
});

test("the pizzas that can be afforded", () => {
  says(`\`count(0, 3)\` is ${new Function(`${fence}; return count(0, 3)`)()}.`);
});

test("permutations first take more than a day at fifteen items", () => {
  expect([14, 15].map((n) => timeToList(factorial(n)))).toEqual(["2 hours", "2 days"]);
  expect(timeToList(2 ** 20)).toBe("under a second");
});

test.each(["10, 20", "a-b", "abcdefghijklm"])(
  "the items “%s” are refused by name",
  async (items) => {
    const { problems, params } = (await loadPuzzle("subsets")).configure({ items });
    expect(problems).toEqual([expect.stringContaining(items)]);
    expect(params.items).toBe("abc");
  },
);
