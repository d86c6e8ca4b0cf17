import { expect, test } from "vitest";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { ALL, resultOf, start, straight, travelled } from "./oracle.ts";

function moments(source) {
  const all = [];
  for (const run = start(source); run.stop >= 0; run.run(1)) all.push(run.moment(9));
  return all;
}

const path = (source) =>
  moments(source).map(({ stack: [{ name, stop }] }) => `${name} ${stop.line} ${stop.kind}`);

test("stops before statements, before tests, and as calls return", () => {
  expect(
    path(`function f(n) {
      if (n === 0) return 1;
      for (let i = 0; i < 1; i++)
        n += f(0);
    }
    f(1);`),
  ).toEqual([
    "(top level) 6 statement",
    "f 2 statement",
    "f 3 test",
    "f 4 statement",
    "f 2 statement",
    "f 2 return",
    "f 3 test",
    "f 5 return",
  ]);
});

test("steps into constructors, accessors, callbacks and bound functions, but not a comparator", () => {
  const frames =
    moments(`class A { constructor() {} get g() { return 1; } set g(v) {} #p() {} m() { this.#p(); } }
    const a = new A(); a.g = a.g; a.m.bind(a)();
    [1].some((v) => v); new Set([1]).forEach(function visit() {}); [2, 1].sort((x, y) => x - y);`);
  const names = new Set(frames.map(({ stack }) => stack[0].name));
  expect([...names]).toEqual(["(top level)", "new A", "g", "m", "#p", "(some callback)", "visit"]);
});

test("a frame shows the variables that are in scope and initialised, and its result", () => {
  const seen = moments(`const top = 1;
    function f(a, { b }) { let c = 3; { const c = 4; a++; } return () => b + top; }
    f(1, { b: 2 }); let late;`).filter(({ depth }) => depth === 2);
  expect(seen.map(({ stack }) => Object.values(stack[0].variables))).toEqual([
    [1, 2],
    [1, 2, 3],
    [1, 2, 4],
    [2, 2, 3],
  ]);
  expect(seen[3]).toMatchObject({
    stack: [{ params: ["a", "b"] }, { variables: { top: 1 } }],
    returning: { value: { kind: "opaque", label: "function" } },
  });
  expect(seen[3].outer).toEqual({ top: 1 });
});

test("an uncaught error keeps the stack and names the line that threw", () => {
  const source = `function f(n) {\n  if (n) f(n - 1);\n  return [][n].x;\n}\nf(2);`;
  const { stack, outcome } = straight(source).moment(9);
  expect(stack.map(({ stop, variables }) => [stop.line, variables.n])).toEqual([
    [3, 0],
    [2, 1],
    [2, 2],
    [5, undefined],
  ]);
  expect(outcome).toMatchObject({
    kind: "threw",
    line: 3,
    message: expect.stringMatching(/^TypeError: Cannot read/),
  });

  const through = straight(
    "try {\n  [1, 2].sort(() => {\n throw { at: 1 }; });\n} finally {\n1; }",
  );
  expect(through.moment(0).outcome).toEqual({
    kind: "threw",
    line: 3,
    message: 'Uncaught {"at":1}',
  });
});

test("the last step has the result and the outermost variables, even of an empty program", () => {
  const end = straight("const a = [1];\na.length + 1").moment(9);
  expect(end).toMatchObject({ step: 2, stack: [], outer: { a: [1] }, outcome: { value: 2 } });
  expect(start("// nothing")).toMatchObject({ step: 0, stop: -1, depth: 0 });
});

test("tags count once for each pass through their line", () => {
  const run = start(`for (const found of [false, true]) {
    let a = 1; a++; // @mark
    if (found) {
      a++; // @solution
    }
    a--; // take it back // @unmark
  }`);
  expect(run.run(ALL).highLevel).toBe(1);
  expect(run.tally()).toMatchObject({ marks: 2, unmarks: 2, solutions: 1, deadEnds: 1 });
});

test("tracepoints see locals, captured variables and globals, in deep recursion too", () => {
  const source = `let total = 0;
    function f(n) {
      total++;
      if (n) [n].forEach(() => f(n - 1));
    }
    f(600);`;
  const matches = (...tracepoints) => {
    const run = start(source);
    const stop = run.info.stops.findIndex(({ line }) => line === 3);
    const conditions = (when) => when.map(([variable, is, value]) => ({ variable, is, value }));
    return run.run(
      ALL,
      tracepoints.map((when) => ({ stop, when: conditions(when) })),
    ).matches;
  };
  expect(matches([])).toBe(601);
  expect(
    matches([
      ["n", "<", 10],
      ["total", "!=", 600],
    ]),
  ).toBe(9);
  expect(matches([["n", "<=", 1]], [["total", ">", 597]], [["absent", "!=", 0]])).toBe(5);
});

test("a moment is bounded, carries a large board whole, and runs no getter", () => {
  const run = straight(`const board = Array.from({ length: 50 }, () => Array(50).fill(1));
    const rows = ["ab", "cd"], many = Array.from({ length: 1e5 }, (_, i) => [i]), ring = [];
    ring.push(ring, ring);
    class Box { #v = 1; get loud() { throw 1; } }
    const things = [{ get loud() { throw 1; } }, new Box(), new Map([[[1, 2], 3]])];`);
  const { outer } = run.moment(9);
  expect(outer.board).toEqual(Array(50).fill(Array(50).fill(1)));
  expect(outer).toMatchObject({
    rows: ["ab", "cd"],
    many: { kind: "list", label: "Array(100000)", more: 99_900 },
    ring: [{ label: "[circular]" }, { label: "[circular]" }],
    things: [
      { entries: [["loud", { label: "[getter]" }]] },
      { label: "Box", entries: [["#v", 1]] },
      { kind: "map", entries: [["[1, 2]", 3]] },
    ],
  });
});

test("output is bounded", () => {
  const run = load(compile('for (let i = 0; i < 900; i++) console.log(i, "x".repeat(3000));'))();
  run.run(ALL);
  const { lines, total } = run.moment(0).output;
  expect([total, lines.length, lines[0].length, lines[0].slice(0, 3)]).toEqual([
    900,
    500,
    2001,
    "400",
  ]);
});

test("random numbers and clocks replay", () => {
  const source = `const { random } = Math, began = Date.now(), drawn = new Set();
    for (let i = 0; i < 50; i++) drawn.add(random()).add(Math.random());
    while (performance.now() < 2);
    console.log(drawn.size, new Date() - began, [...drawn].every((n) => n >= 0 && n < 1));
    console.log([...drawn].at(-1), performance.now());`;
  const { lines } = resultOf(straight(source));
  expect(lines[0]).toBe("100 2 true");
  expect(resultOf(travelled(source, 1, 9000).run).lines).toEqual(lines);
});

test("modules and TypeScript run", () => {
  const source = `import type { A } from "./a";
    enum Cell { Free, Taken = 5 }
    abstract class Base<T> { constructor(protected readonly item: T) {} abstract size?: number; }
    export class Box extends Base<Cell> { size = 1; get(): Cell { return this.item! as Cell; } }
    export default function () {}
    const box = new Box(Cell.Taken) satisfies Base<Cell>;
    export { box as result };
    console.log(box, Cell[box.get()], new Array<number>(2).length, this);`;
  expect(resultOf(travelled(source, 1, 2).run).lines).toEqual([
    "Box { item: 5, size: 1 } Taken 2 undefined",
  ]);
  const either = "const a = 1, b = 2; console.log(a < b, b > (a));";
  expect(resultOf(straight(either)).lines).toEqual(["true true"]);
});

test("counts stay exact past 2³²", () => {
  const run = start("for (;;) f();\nfunction f() {}");
  const checkpoint = run.checkpoint();
  checkpoint.hits.fill(2 ** 40);
  run.restore(checkpoint);
  run.run(9);
  expect([...run.tally().hits]).toEqual(Array(3).fill(2 ** 40 + 3));
});

test("of very many variables, a view has the first and the last", () => {
  const source = Array.from({ length: 700 }, (_, n) => `let v${n} = ${n};`).join("\n");
  const run = start(`${source}\nconsole.log(v0);`);
  run.run(700);
  const { variables } = run.moment(1).stack[0];
  expect(Object.keys(variables)).toHaveLength(501);
  expect(variables).toMatchObject({ v0: 0, v249: 249, v450: 450, "…": "200 more variables" });
});
