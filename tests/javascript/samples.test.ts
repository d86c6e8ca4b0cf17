import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resultOf, straight, travelled } from "./oracle.ts";

const read = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
const ENDLESS = "maze-no-visited.js";
const samples = readdirSync(new URL("samples", import.meta.url)).filter(
  (name) => !name.endsWith(".out") && name !== ENDLESS,
);

test.each(samples)("%s prints what Node printed, with and without travel", (name) => {
  const expected = { lines: read(name.replace(/\w+$/, "out")).split("\n").slice(0, -1) };
  const whole = straight(read(name));
  expect(resultOf(whole)).toEqual(expected);

  const { run, uncopied } = travelled(read(name), 1, Math.ceil(whole.step / 100));
  expect(resultOf(run)).toEqual(expected);
  expect([run.step, run.tally(), uncopied]).toEqual([whole.step, whole.tally(), 0]);
});

test("runaway recursion ends at 10,000 frames with the stack kept", () => {
  const { outcome, depth, stack, output, counters } = straight(read(ENDLESS)).moment(200);
  expect(outcome).toEqual({ kind: "overflow", line: 15 });
  expect([depth, stack.length, stack[0].name]).toEqual([10_000, 200, "walk"]);
  expect(output.lines).toEqual(["searching"]);
  expect(counters.calls).toBeGreaterThan(10_000);
});

test("a BOM and CRLF change neither the result nor the lines", () => {
  const source = `${read("queens-bitmask.js")}const größe = \`é\n♞\`;\nconsole.log(größe); größe();`;
  const saved = straight(`\uFEFF${source.replaceAll("\n", "\r\n")}`);
  expect(saved.moment(9)).toEqual(straight(source).moment(9));
  expect(saved.moment(9).outcome).toMatchObject({
    message: "TypeError: größe is not a function",
    line: 30,
  });
});
