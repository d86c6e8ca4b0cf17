import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  natively,
  pausedOnce,
  restoredAtEveryStep,
  resultOf,
  stepwiseTally,
  straight,
  travelled,
} from "./oracle.ts";

const folder = new URL("language/", import.meta.url);

/** Each file holds several programs. A line that starts with `//#` begins one and names it. */
const cases = readdirSync(folder).flatMap((file) =>
  readFileSync(new URL(file, folder), "utf8")
    .split(/^\/\/# /m)
    .slice(1)
    .map((text) => [`${file}: ${text.split("\n")[0]}`, `//${text}`]),
);

test.each(cases)("%s", (name, source) => {
  const expected = natively(source);
  expect(expected.lines).not.toEqual([]);
  const whole = straight(source);
  expect(resultOf(whole)).toEqual(expected);

  const { run, uncopied } = travelled(source, 1, Math.ceil(whole.step / 100));
  expect(resultOf(run)).toEqual(expected);
  expect(run.moment(9)).toEqual(whole.moment(9));
  expect(pausedOnce(source, Math.floor(whole.step / 3)).tally()).toEqual(run.tally());
  if (whole.step < 1000) expect(restoredAtEveryStep(source).moment(9)).toEqual(whole.moment(9));
  expect(stepwiseTally(source)).toEqual(whole.tally());
  expect(uncopied > 0).toBe(name.includes("cannot be copied"));
});
