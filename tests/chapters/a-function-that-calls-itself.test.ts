import { expect, test } from "vitest";
import { firstFrame } from "../../src/puzzles/firstFrame.ts";
import { chapter, END } from "./prose.ts";

const { says, link, figure, fence } = chapter("a-function-that-calls-itself");

test.each([
  ["reaches the line that calls `countdown`", "recurse", { n: 3 }, 1],
  ["starts at the top of the function", "base", { n: 2 }, 2],
  ["The fourth call", "base", { n: 0 }, 4],
  ["Start from −1", "base", { n: -5 }, 5],
  ["it carries on with its next line", "up", { n: 1 }, 3],
  ["`countdown(2)` carries on", "up", { n: 2 }, 2],
  ["`countdown(3)`", "up", { n: 3 }, 1],
  ["a second card is dealt", "base", { n: 2 }, 2],
  ["there are four cards", "done", { n: 0 }, 4],
  ["the 0 becomes the `rest` of `total(1)`", "end", { n: 1, rest: 0 }, 3],
  ["the first call has its `rest`", "end", { n: 3, rest: 3 }, 1],
  ["`ways(1)` knows its answer", "done", { n: 1 }, 4],
  ["`ways(2)` has both", "end", { n: 2, small: 1, big: 1 }, 3],
  ["go straight down", "base", { n: 1 }, 4],
  ["`ways(2)` makes its second call", "base", { n: 0 }, 4],
  ["the root's second branch", "base", { n: 2 }, 2],
  ["keeps the answer in `small`", "big", { n: 2, small: 1 }, 3],
  ["`ways(4)` get to its own second call", "big", { n: 4, small: 3 }, 1],
])("“%s” leads where it says", async (phrase, tag, variables, depth) => {
  const view = await link(phrase);
  expect(view).toMatchObject({ depth });
  expect(view.stack[0]).toMatchObject({ stop: { tag }, variables });
});

test("the line after the call prints on the way back", async () => {
  expect((await figure("back")).output.lines).toEqual(["3", "2", "1", "Go!"]);
  expect((await figure("back", { by: "step" })).stack[0].stop.tag).toBe("up");
  says(`${(await figure("back", END)).output.lines.slice(-3).join(", ")}.`);
});

test("a countdown from below zero overflows the stack", async () => {
  const { view } = await firstFrame("countdown", { n: "-1" }, [END]);
  expect(view.outcome.kind).toBe("overflow");
});

test("four stairs can be climbed in five ways", async () => {
  says(`3 + 2 = ${(await link("The answer")).outcome.value}`);
});

test("the inner function's list is fresh each time", () => {
  const numbers = new Function(`${fence}; numbersUpTo(2); return numbersUpTo(3)`)();
  says(`gives \`[${numbers.join(", ")}]\``);
});
