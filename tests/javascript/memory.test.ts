import { expect, test } from "vitest";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { ALL, seeded } from "./oracle.ts";

const LIMIT = 2e6;
const begin = (source) => load(compile(source), {}, LIMIT);

test.each([
  "const rows = [];\nwhile (true) rows.push(new Array(1000).fill(0));",
  "const seen = new Set();\nfor (let i = 0; ; i++) seen.add('key' + i);",
  "const memo = {};\nfor (let i = 0; ; i++) try { memo['k' + i] = new Uint8Array(999); } catch {}",
  "let f = () => 0;\nwhile (true) { const g = f; f = () => g(); }",
  "const all = [...\n(function* () { while (true) yield [1]; })()];",
  "const paths = [[]];\nwhile (true) paths.push([...paths.at(-1), 1]);",
  "const piles = Array.from({ length: 500 }, () => []);\nwhile (true) piles[7].push(0);",
])("endless growth ends at the same step however it is run: %s", (source) => {
  const whole = begin(source)();
  whole.run(ALL);
  const { outcome, step } = whole.moment(0);
  const message = "RangeError: The program's data grew past 2 MB of memory.";
  expect(outcome).toEqual({ kind: "threw", message, line: 2 });

  const [start, random] = [begin(source), seeded(1)];
  const [sliced, again] = [start(), start()];
  for (let turn = 0; sliced.stop >= 0; turn++) {
    if (turn % 8 === 0) sliced.restore(sliced.checkpoint());
    sliced.run(1 + random(step / 12));
  }
  again.run(ALL);
  expect([sliced.step, again.step]).toEqual([step, step]);
});

test("what is shared, sparse or dropped does not count, and weighing runs no getter", () => {
  const run =
    begin(`const row = new Array(1000).fill(0), grid = new Array(1000).fill(row), far = [];
    far[1e9] = 1;
    const spy = { get touched() { console.log("read"); } };
    for (let i = 0; i < 300000; i++) row[0] = new Array(20);`)();
  run.run(ALL);
  expect(run.moment(0)).toMatchObject({ outcome: { kind: "returned" }, output: { total: 0 } });
});

test("a large state that takes too long to copy gets no checkpoint, and a small one always does", () => {
  const run = load(compile("const all = []; while (true) all.push([all.length]);"))();
  run.run(100);
  expect(run.checkpoint(0)).toBeDefined();
  run.run(20_000);
  expect([run.checkpoint(0), run.checkpoint()?.step]).toEqual([undefined, 20_100]);
});

test("checkpoints share what the outer frames hold, however the depth changes between them", () => {
  const run = load(
    compile(`function down(n, row) {
      if (n > 0) down(n - 1, new Array(50).fill(n));
      else for (let i = 0; ; i++) dive(i % 30);
    }
    function dive(n) { if (n > 0) dive(n - 1); }
    down(40);`),
  )();
  const taken = Array.from({ length: 20 }, () => run.run(137) && run.checkpoint());
  expect(taken[19].shares(taken[1]) / taken[19].bytes).toBeGreaterThan(0.6);
});
