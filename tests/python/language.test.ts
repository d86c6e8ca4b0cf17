import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { finish, natively, resultOf, started, travelled } from "./oracle.ts";

const INPUT = "4\na b\nthe rest\n";
const FILES = globSync(["tests/python/{language,samples}/*.py", "content/examples/*.py"]);

test.each(FILES)("%s does what plain Python does, with and without travel", async (file) => {
  const source = readFileSync(file, "utf8");
  const expected = await natively(source, INPUT);
  expect(expected.lines.length).toBeGreaterThan(0);
  const start = await started(source, INPUT);
  const straight = finish(start());
  expect(resultOf(straight)).toEqual(expected);

  const roundabout = travelled(start, straight.step, 12);
  expect(resultOf(roundabout)).toEqual(expected);
  expect(roundabout.step).toBe(straight.step);
  expect(roundabout.tally()).toEqual(straight.tally());
});
