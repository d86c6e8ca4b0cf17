import { expect, test } from "vitest";
import { judge, samplesIn } from "./labelled.ts";

const FOLDER = "tests/explain/samples";

test.each(samplesIn(FOLDER))("%s is explained as labelled", { timeout: 60_000 }, async (name) => {
  const { actual, expected } = await judge(FOLDER, name);
  expect(actual).toEqual(expected);
});
