import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { furthestOf } from "../../../src/debugger/navigation.ts";
import { arrival } from "../../../src/debugger/panels/tree/arrival.ts";
import { buildTree } from "../../../src/debugger/panels/tree/buildTree.ts";
import { CallCache } from "../../../src/debugger/panels/tree/CallCache.ts";
import { layout } from "../../../src/debugger/panels/tree/layout.ts";
import { lookOf } from "../../../src/debugger/panels/tree/node.ts";
import { compile } from "../../../src/languages/javascript/compiler/compile.ts";
import { load } from "../../../src/languages/javascript/engine/load.ts";
import { loadPuzzle } from "../../../src/puzzles/catalog.ts";
import { loadProgram } from "../../../src/puzzles/programs.ts";
import { Recording } from "../../../src/runtime/recording.ts";

function treeOf(start, setup = { tree: {}, board: {}, listing: { language: "javascript" } }) {
  const solver = new Recording(start);
  const asked = [];
  const ask = async (question) => {
    asked.push(question);
    return solver.answer(question);
  };
  const peek = (move) => solver.answer({ topic: "peek", from: 0, move });
  const shared = new CallCache(setup.tree.functions);
  const at = (
    here,
    { furthest = here, cache = shared, opened = new Map(), unfolded = false } = {},
  ) =>
    buildTree({
      cache,
      ask,
      setup,
      here,
      furthest: furthestOf(furthest),
      opened,
      unfold: unfolded ? 3000 : 0,
    });
  return { asked, peek, at, session: { setup, ask } };
}

async function builtIn(program, params) {
  const setup = (await loadPuzzle(program)).configure(params);
  return treeOf(await loadProgram(setup.run), setup);
}

const all = (nodes) => nodes.flatMap((node) => [node, ...all(node.children)]);
const inState = (tree, ...states) => all(tree.roots).filter(({ state }) => states.includes(state));

describe("the nodes drawn", () => {
  test("unfolded, 3×4 has a node for each of its 67 marks, 13 dead ends and 2 tours", async () => {
    const { peek, at } = await builtIn("knight", { board: "3x4" });
    const nodes = all((await at(peek({ to: "end" }), { unfolded: true })).roots);
    const leaves = nodes.filter(({ children }) => children.length === 0);
    expect(nodes).toHaveLength(67);
    expect(leaves).toHaveLength(15);
    expect(leaves.filter(({ branch }) => branch.inside.solutions)).toHaveLength(2);
  });

  test("the path is the stack, and the folded branches beside it hold every other mark", async () => {
    const { peek, at } = await builtIn("knight", { board: "5x5" });
    const view = peek({ to: "mark", nth: 50_000 });
    const tree = await at(view);
    const path = inState(tree, "path", "current");
    const squares = view.stack.map(({ variables: { x, y } }) => ({ x, y })).reverse();
    const folded = inState(tree, "done").map(({ branch }) => branch.inside.marks);
    expect(path.map(({ square }) => square)).toEqual(squares);
    expect(folded.reduce((sum, marks) => sum + marks, path.length)).toBe(50_000);
  });

  test.each([
    ["knight", { board: "3x4" }],
    ["queens", { board: "5x5" }],
  ])(
    "%s: what is remembered never differs from a fresh look, nor passes the reach",
    async (...run) => {
      const { peek, at } = await builtIn(...run);
      const hop = fc.oneof(fc.integer({ min: -3, max: 12 }), fc.integer({ min: -200, max: 400 }));
      const property = fc.asyncProperty(
        fc.array(hop, { minLength: 25, maxLength: 40 }),
        async (hops) => {
          const cache = new CallCache();
          let here = peek({ to: "step", step: 0 });
          let furthest = here;
          for (const by of hops) {
            here = peek({ to: "step", step: Math.max(0, here.step + by) });
            if (here.step > furthest.step) furthest = here;
            const tree = await at(here, { furthest, cache });
            expect(tree).toEqual(await at(here, { furthest, cache: new CallCache() }));
            for (const { branch } of all(tree.roots))
              expect(branch.end ?? branch.step).toBeLessThanOrEqual(furthest.step);
          }
        },
      );
      await fc.assert(property, { seed: 5, numRuns: 8 });
    },
  );

  test("one more step asks about the tip of the path only", async () => {
    const { peek, at, asked } = await builtIn("knight", { board: "5x5" });
    const view = peek({ to: "mark", nth: 40 });
    await at(view);
    asked.length = 0;
    await at(peek({ to: "step", step: view.step + 1 }));
    expect(view.depth).toBeGreaterThan(20);
    expect(asked.length).toBeLessThanOrEqual(3);
  });

  test("alpha-beta shows the moves that it cut, and no value before it is returned", async () => {
    const { peek, at } = await builtIn("alpha-beta", {});
    const end = peek({ to: "end" });
    const [root] = (await at(end)).roots;
    const opened = await at(end, { opened: new Map([[root.children[1].id, true]]) });
    const [, second] = opened.roots[0].children;
    expect(root.note).toBe("0");
    expect(second.children.map(({ state }) => state)).toEqual(["done", ...Array(7).fill("cut")]);
    expect((await at(peek({ to: "step", step: 5 }), { furthest: end })).roots[0].note).toMatch(
      /^α/,
    );
  });

  test("with no puzzle, every call shows its arguments and result", async () => {
    const source = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nfib(3);";
    const { peek, at } = treeOf(load(compile(source)));
    const [, ...calls] = all((await at(peek({ to: "end" }), { unfolded: true })).roots);
    expect(calls.map(({ label, note }) => `${label} ${note}`)).toEqual([
      "fib(3) → 2",
      "fib(2) → 1",
      "fib(1) → 1",
      "fib(0) → 0",
      "fib(1) → 1",
    ]);
  });

  test("the current call is found among thousands of siblings without listing them", async () => {
    const { peek, at } = treeOf(
      load(compile("function f(i) { return i; }\nfor (let i = 0; i < 5000; i++) f(i);")),
    );
    const tree = await at(peek({ to: "call", nth: 4000 }));
    const [current] = inState(tree, "current");
    expect(current.label).toMatch(/^f\(399[89]\)$/);
    expect(inState(tree, "more")).toHaveLength(1);
    expect(all(tree.roots).length).toBeLessThan(250);
  });

  test("a very deep stack is drawn from part of the way down", async () => {
    const { peek, at } = treeOf(load(compile("function f(n) { if (n) f(n - 1); }\nf(3000);")));
    const view = peek({ to: "call", nth: 2000 });
    const tree = await at(view);
    expect(tree.above + all(tree.roots).length).toBe(view.depth);
    expect(all(tree.roots).length).toBeLessThan(100);
    expect(inState(tree, "current")[0].branch.frame.variables.n).toBe(view.stack[0].variables.n);
  });

  test.each([
    ["knight", { board: "3x4" }],
    ["queens", { board: "4x4" }],
  ])("%s: a click lands where that node is current and its square is marked", async (...run) => {
    const { peek, at, session } = await builtIn(...run);
    const furthest = peek({ to: "end" });
    const [, ...nodes] = all((await at(furthest, { unfolded: true })).roots);
    for (const node of nodes) {
      const view = peek({ to: "step", step: await arrival(session, node.branch, node.square) });
      expect(inState(await at(view, { furthest }), "current")[0].id).toBe(node.id);
      expect(view.level).toBe(run[0] === "knight" ? view.depth : view.depth - 1);
    }
  });
});

describe("a search among other calls", () => {
  const SUMS = `
    const ok = (left) => left >= 0;
    const logged = (f) => (...args) => f(...args);
    function main() {
      for (let i = 0; i < 200000; i++) ok(i);
      const picked = [];
      const again = logged(go);
      function go(left) {
        if (left === 0)
          console.log(picked); // @solution
        [2, 3].forEach((coin) => {
          picked.push(coin);
          if (ok(left - coin)) again(left - coin);
          picked.pop();
        });
      }
      go(5);
      go(2);
    }
    main();`;
  const label = ({ outer, frame }, parent) => ({
    label: outer.picked.join("") || "empty",
    via: parent && `+${parent.frame.variables.left - frame.variables.left}`,
  });
  const setup = { tree: { functions: ["go"], label }, listing: { language: "javascript" } };
  const sketch = (nodes) =>
    nodes.map((node) => `${node.via ?? ""}:${node.label}(${sketch(node.children)})`).join(" ");

  test("nodes hang from the nearest node above, labelled as they were on entry", async () => {
    const { peek, at } = treeOf(load(compile(SUMS)), setup);
    const { roots } = await at(peek({ to: "end" }), { unfolded: true });
    expect(sketch(roots)).toBe(":empty(+2:2(+2:22() +3:23()) +3:3(+2:32())) :empty(+2:2())");
    const solutions = all(roots).filter((node) => lookOf(node) === "solution");
    expect(solutions.map((node) => node.label)).toEqual(["23", "32", "2"]);
  });

  test("at every step the path is the search's frames, also while a helper runs", async () => {
    const { peek, at } = treeOf(load(compile(SUMS.replace("200000", "2"))), setup);
    const end = peek({ to: "end" });
    for (let step = 0; step <= end.step; step++) {
      const view = peek({ to: "step", step });
      const path = inState(await at(view), "path", "current");
      const frames = view.stack.filter(({ name }) => name === "go").reverse();
      expect(path.map(({ branch }) => branch.frame.variables.left)).toEqual(
        frames.map(({ variables }) => variables.left),
      );
    }
  });

  test("a folded call that only uses helpers offers nothing to unfold", async () => {
    const { peek, at } = treeOf(load(compile(SUMS.replace("go(2)", "go(1)"))), setup);
    const { roots } = await at(peek({ to: "end" }));
    expect(roots.map(({ folds }) => folds)).toEqual([true, false]);
  });

  test("with all calls, the others show their arguments and the nodes keep their labels", async () => {
    const { peek, at } = treeOf(load(compile(SUMS.replace("200000", "1"))), setup);
    const { roots } = await at(peek({ to: "end" }), { unfolded: true, cache: new CallCache() });
    const labels = all(roots).map(({ via, label }) => `${via ?? ""}:${label}`);
    expect(labels).toEqual(expect.arrayContaining([":main()", ":ok(3)", "+3:23"]));
  });

  test("the current call is found among thousands that a callback makes", async () => {
    const source =
      "function f(i) { return i; }\nArray.from({ length: 5000 }).forEach((_, i) => f(i));";
    const { peek, at } = treeOf(load(compile(source)), { ...setup, tree: { functions: ["f"] } });
    let view = peek({ to: "call", nth: 8000 });
    while (view.stack[0].name !== "f") view = peek({ to: "step", step: view.step + 1 });
    const tree = await at(view);
    expect(inState(tree, "current")[0].label).toBe(`f(${view.stack[0].variables.i})`);
    expect(tree.roots).toHaveLength(52);
  });
});

describe.each([
  [
    "yield*",
    "if (n < 2) { yield n; return; } yield* go(n - 1); yield* go(n - 2);",
    "[...go(2)]; for (const x of go(4)) id(x);",
  ],
  [
    "a loop",
    "if (n < 2) { yield n; return; } for (const k of [1, 2]) for (const x of go(n - k)) yield x;",
    "for (const x of go(4)) id(x);",
  ],
  [
    "two at once",
    "if (n < 2) { yield 0; yield 1; return; } for (const a of go(n - 1)) for (const b of go(n - 2)) yield a + b;",
    "for (const x of go(3)) id(x);",
  ],
  [
    "one abandoned",
    "if (n < 2) { yield n; return; } for (const x of go(n - 1)) { yield x; break; } yield* go(n - 2);",
    "go(3).next(); [...go(4)];",
  ],
])("generators, by %s", (_, body, main) => {
  const source = (log) =>
    `function id(x) { return x; }\nfunction* go(n) { ${log} ${body} }\n${main}`;
  const setup = { tree: { functions: ["go"] }, listing: { language: "javascript" } };
  const { peek, at } = treeOf(load(compile(source(""))), setup);
  const end = peek({ to: "end" });

  test("each call is one node, however often it is resumed", async () => {
    const begun = [];
    new Function("begun", source("begun.push(n);"))(begun);
    const nodes = all((await at(end, { unfolded: true })).roots);
    const inOrder = nodes.toSorted((a, b) => a.branch.step - b.branch.step);
    expect(inOrder.map(({ label }) => label)).toEqual(begun.map((n) => `go(${n})`));
    expect(new Set(nodes.map(({ state }) => state))).toEqual(new Set(["done"]));
    for (const { branch, children } of nodes) {
      const beneath = children.reduce((sum, child) => sum + child.branch.inside.calls, 0);
      expect(branch.inside.calls).toBe(beneath + 1);
    }
  });

  test("the path is the stack at every step, and a paused call is not on it", async () => {
    const growing = treeOf(load(compile(source(""))), setup);
    let paused = 0;
    for (let step = 0; step < end.step; step++) {
      const view = peek({ to: "step", step });
      const ids = view.stack.flatMap(({ call }) => call ?? []).reverse();
      for (const tree of [await growing.at(view), await at(view, { furthest: end })]) {
        expect(inState(tree, "path", "current").map(({ branch }) => branch.frame.call)).toEqual(
          ids,
        );
        paused += inState(tree, "paused").length;
      }
    }
    expect(paused).toBeGreaterThan(0);
  });

  test("a new worker gives the same calls beneath one", async () => {
    const [{ branch, children }] = (await at(end, { unfolded: true })).roots.at(-1).children;
    const question = { topic: "branches", parent: branch, horizon: end.step, functions: ["go"] };
    const { branches } = new Recording(load(compile(source("")))).answer(question);
    expect(branches).toEqual(children.map((child) => child.branch));
  });
});

test("in any room, nodes stay inside the picture, in order, and never overlap", () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      id: fc.uuid(),
      state: fc.constant("done"),
      label: fc.string({ maxLength: 40 }),
      note: fc.option(fc.string(), { nil: undefined }),
      children: fc.oneof({ maxDepth: 5 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 4 })),
    }),
  }));
  const forest = fc.array(tree, { maxLength: 3 });
  const property = fc.property(forest, fc.integer({ min: 1, max: 1200 }), (roots, room) => {
    const picture = layout(
      roots,
      { tree: {} },
      { width: room, height: 400 },
      { least: 0.6, read: 0.75, most: 1.3 },
    );
    const edges = [];
    expect(picture.placed).toHaveLength(all(roots).length);
    for (const { x, y, width, height, level, parent } of picture.placed) {
      expect(x - width / 2).toBeGreaterThan(edges[level] ?? 0);
      edges[level] = x + width / 2;
      expect(edges[level]).toBeLessThan(picture.width);
      expect(y + height).toBeLessThan(picture.height);
      if (parent) expect(y).toBeGreaterThan(parent.y + parent.height);
    }
  });
  fc.assert(property, { seed: 2 });
});
