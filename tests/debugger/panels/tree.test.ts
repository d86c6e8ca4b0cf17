import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { furthestOf } from "../../../src/debugger/navigation.ts";
import { arrival } from "../../../src/debugger/panels/tree/arrival.ts";
import { buildTree } from "../../../src/debugger/panels/tree/buildTree.ts";
import { CallCache } from "../../../src/debugger/panels/tree/CallCache.ts";
import { layout } from "../../../src/debugger/panels/tree/layout.ts";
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
  const shared = new CallCache();
  const at = (
    here,
    { furthest = here, cache = shared, opened = new Map(), unfolded = false } = {},
  ) => buildTree(cache, ask, { setup, here, furthest: furthestOf(furthest), opened, unfolded });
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

test("in any room, nodes stay inside the picture, in order, and never overlap", async () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      width: fc.integer({ min: 20, max: 120 }),
      height: fc.integer({ min: 24, max: 70 }),
      children: fc.oneof({ maxDepth: 5 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 4 })),
    }),
  }));
  const property = fc.property(fc.array(tree, { maxLength: 3 }), fc.nat(1200), (roots, room) => {
    const sizeOf = ({ width, height }) => ({ width, height });
    const picture = layout(roots, sizeOf, { width: room, height: 400 });
    const edges = [];
    expect(picture.placed).toHaveLength(all(roots).length);
    for (const { x, y, width, level, parent } of picture.placed) {
      expect(x - width / 2).toBeGreaterThan(edges[level] ?? 0);
      edges[level] = x + width / 2;
      expect(edges[level]).toBeLessThan(picture.width);
      if (parent) expect(y).toBeGreaterThan(parent.y + parent.height);
    }
  });
  await fc.assert(property, { seed: 2 });
});
