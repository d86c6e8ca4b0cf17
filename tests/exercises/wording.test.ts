import { expect, test } from "vitest";
import { difference } from "../../src/exercises/exact.ts";
import { wrongShape } from "../../src/exercises/shape.ts";
import { factOf, isOutdone } from "../../src/exercises/wording.ts";
import { LANGUAGE_IDS } from "../../src/languages/ids.ts";
import { edited, firstFailure } from "./failures.ts";

test.each(LANGUAGE_IDS)(
  "endless recursion in %s is explained once, from its first calls",
  async (language) => {
    const source = edited("past-the-base-case", language, "starter", []);
    const result = await firstFailure("past-the-base-case", language, source);
    expect(result).toMatchObject({ fault: "endless", fact: "The stack of calls overflowed." });
    expect(result.finding.text).toMatch(/5, 3, 1/);
    expect(isOutdone(result, [result])).toBe(true);
  },
);

test("an error is spelled out once, and a wrong result every time", () => {
  const twice = (fault) => [0, 1].map(() => ({ fault, fact: "Oh." }));
  expect([0, 1].map((row) => factOf(twice("crashed"), row))).toEqual([
    "Oh.",
    "The same error as in check 1.",
  ]);
  expect(factOf(twice("wrong"), 1)).toBe("Oh.");
});

test.each([
  [[[]], [["a"]]],
  [[], [1]],
  [null, [1]],
  [{ $number: "Infinity" }, 1],
  [
    [1, 2],
    [1, "a"],
  ],
])("%j could be a wrong %j", (result, expected) => {
  expect(wrongShape(result, expected)).toBeUndefined();
});

test("an item that is wrong is told from one that is repeated", () => {
  const right = Array.from({ length: 50 }, (_, index) => index);
  const surplus = (item) => difference([...right, item], right, true, String);
  expect([surplus(7), surplus(70)]).toEqual([
    "It has 7 too often.",
    "It has 70, which does not belong.",
  ]);
});
