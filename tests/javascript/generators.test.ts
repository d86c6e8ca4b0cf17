import { expect, test } from "vitest";
import { start, straight } from "./oracle.ts";

function moments(source) {
  const all = [];
  for (const run = start(source); run.stop >= 0; run.run(1)) all.push(run.moment(9));
  return all;
}

const CHAIN = `function* inner() {
  yield 1;
  yield 2;
}
function* outer() { yield* inner(); }`;

test("a generator is on the stack only while it runs, and is one call", () => {
  const seen = moments(`${CHAIN}\nconst all = [...outer()];\nall;`);
  const rows = seen.map(({ stack, returning, counters }) => {
    const { line, kind, yields } = stack[0].stop;
    const calls = stack.slice(0, -1).map(({ name, call }) => name + call);
    return [calls.join(" "), line, yields ? returning.value : kind, counters.calls];
  });
  expect(rows).toEqual([
    ["", 6, "statement", 1],
    ["outer1", 5, "statement", 2],
    ["inner2 outer1", 2, 1, 3],
    ["inner2 outer1", 3, 2, 3],
    ["inner2 outer1", 4, "return", 3],
    ["outer1", 5, "return", 3],
    ["", 7, "statement", 3],
  ]);
});

test.each([
  "for (const x of outer());",
  "Math.max(...outer());",
  "Array.from(outer(), (x) => x);",
  "new Set(outer());",
  "const [a, b] = outer();",
  "const g = outer(); g.next(); g.next();",
  "outer().filter(Boolean).take(2).toArray();",
  "[0].values().flatMap(outer).forEach(String);",
])("%s steps into the generator", (use) => {
  const yields = moments(`${CHAIN}\n${use}`).filter(({ stack }) => stack[0].stop.yields);
  expect(yields.map(({ returning }) => returning.value)).toEqual([1, 2]);
});

test("a generator shows where it is", () => {
  const seen = moments(`function* solve(row, board) {
    yield row;
  }
  const g = solve(2, []);
  g.next();
  g.next();
  g;`);
  const labels = seen.map(({ stack }) => stack.at(-1).variables.g?.label);
  expect([...new Set(labels)]).toEqual([
    undefined,
    "solve(2, …), not started",
    "solve(…), running",
    "solve(2, …), paused at line 2",
    "solve(…), finished",
  ]);
});

test("an uncaught error keeps its stack through generators and the loops over them", () => {
  const { stack, outcome } = straight(`function* two() { yield 0; yield 1; }
  function* solve(n) {
    if (n === 2) null.x;
    for (const i of two()) yield [...solve(n + 1)];
  }
  solve(0).next();`).moment(9);
  expect(outcome).toMatchObject({ kind: "threw", line: 3 });
  expect(stack.map(({ variables }) => variables.n)).toEqual([2, 1, 0, undefined]);
});

test("a built-in's own error is blamed on the line that called it", () => {
  const run = straight(`function* one() { yield 0; }\n\nnew Map(one());`);
  expect(run.moment(1).outcome).toMatchObject({ line: 3, message: /not an entry object/ });
});

test.each(["yield* down()", "yield [...down()]"])("endless %s overflows", (body) => {
  const { outcome, depth } = straight(`function* down() {\n${body}; }\ndown().next();`).moment(1);
  expect([outcome, depth]).toEqual([{ kind: "overflow", line: 2 }, 10_000]);
});
