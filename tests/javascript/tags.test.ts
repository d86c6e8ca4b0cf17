import { expect, test } from "vitest";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { ALL } from "./oracle.ts";

const SOURCE = `const path = [];
function pick(n) {
  if (n === 0) return path[0] > path[1];
  for (const x of [1, 2]) { path.push(x); pick(n - 1); path.pop(); }
}
pick(2);`;

test("tags given at the start are counted on their own stops, beside a run that has none", () => {
  const compiled = compile(SOURCE);
  const { stops, owners, functions } = compiled.info;
  const on = (line) => stops.flatMap((stop, index) => (stop.line === line ? index : []));
  const [[, success], [, mark, , unmark]] = [on(3), on(4)];
  expect(functions[owners[mark]]).toBe("pick");

  const begin = load(compiled);
  const tags = { [mark]: "mark", [unmark]: "unmark", [success]: "success" };
  const [tagged, stepped, bare] = [begin(tags), begin(tags), begin()];
  expect([tagged.run(ALL).highLevel, bare.run(ALL).highLevel]).toEqual([2, 0]);
  while (stepped.stop >= 0) {
    stepped.restore(stepped.checkpoint());
    stepped.run(1);
  }
  expect(tagged.tally()).toMatchObject({ marks: 6, unmarks: 6, solutions: 1, deadEnds: 3 });
  expect(stepped.tally()).toEqual(tagged.tally());
  expect(bare.tally()).toMatchObject({ marks: 0, solutions: 0, hits: tagged.tally().hits });
  expect([tagged.info.stops[mark].tag, bare.info.stops[mark].tag]).toEqual(["mark", undefined]);
});
