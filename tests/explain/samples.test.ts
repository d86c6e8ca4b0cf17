import { expect, test } from "vitest";
import { judge, samplesIn } from "./labelled.ts";

const FOLDER = "tests/explain/samples";

test.each(samplesIn(FOLDER))("%s is explained as labelled", { timeout: 60_000 }, async (name) => {
  const { actual, expected } = await judge(FOLDER, name);
  expect(actual).toEqual(expected);
});

test.each([
  ["stairs-memo-not-stored.py", "`memo` is read, but nothing is put in it"],
  ["bits-overshoot.js", "`bits` grows past the test on line 5"],
  ["maze-negative-index.py", "Line 7 uses `r` as an index of `maze`"],
])("the finding in %s names its cause", { timeout: 60_000 }, async (name, cause) => {
  expect((await judge(FOLDER, name)).findings[0].text).toContain(cause);
});
