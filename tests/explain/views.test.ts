import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { open, sample } from "./open.ts";

const END = { to: "end" };
const drawn = (draw, view) => render(draw({ view, frame: 0, watched: [] }));
const textOf = (html) =>
  html
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

test("nodes show the answer so far, and edges the choice", async () => {
  const subsets = await open(sample("subsets-include-exclude.js").replace("[1, 2, 3]", "[1, 2]"));
  expect(subsets.tree()).toMatchInlineSnapshot(`
    [
      "empty",
      ". +1 | 1",
      ". . +2 | 1 2",
      ". . skip | 1",
      ". skip | empty",
      ". . +2 | 2",
      ". . skip | empty",
    ]
  `);
  const swaps = await open(sample("permutations-temp-swap.js").replace("ABCD", "ABC"));
  expect(swaps.tree().slice(0, 6)).toMatchInlineSnapshot(`
    [
      "A B C",
      ". stay | A B C",
      ". . stay | A B C",
      ". . swap 1, 2 | A C B",
      ". swap 0, 1 | B A C",
      ". . stay | B A C",
    ]
  `);
  expect((await open(sample("maze-visited.js"))).tree().slice(0, 4)).toMatchInlineSnapshot(`
    [
      "(0, 0) | → true",
      ". → | (0, 1)",
      ". . → | (0, 2)",
      ". . . → | (0, 3)",
    ]
  `);
  expect((await open(sample("tree-inorder.js"))).tree().slice(0, 4)).toMatchInlineSnapshot(`
    [
      "4",
      ". left | 2",
      ". . left | 1",
      ". . . inorder(∅) | rejected",
    ]
  `);
});

test("a call that is answered from a memo looks unlike one that is worked out", async () => {
  const { tree } = await open(sample("nim.js").replace("wins(14)", "wins(4)"));
  expect(tree()).toMatchInlineSnapshot(`
    [
      "wins(4) | → true",
      ". stones−1 | wins(3) | → true",
      ". . stones−1 | wins(2) | → false",
      ". . . stones−1 | wins(1) | → true",
      ". . . . stones−1 | wins(0) | → false",
      ". . stones−3 | wins(0) | → false | memo",
      ". stones−3 | wins(1) | → true | memo",
      ". stones−4 | wins(0) | → false | memo",
    ]
  `);
});

test("tells each step in a sentence", async () => {
  const { views, words } = await open(`function sum(n) {
  if (n < 0 || n === 0) return 0;
  return n + sum(n - 1);
}
console.log(sum(1));
console.assert(sum.length === 2, "two arguments");`);
  expect(views().map(words)).toMatchInlineSnapshot(`
    [
      "Nothing has run yet. Press Step to run line 5.",
      "Line 5 has called sum(1). The test on line 2 is false.",
      "Line 3 works out 1 + sum(0), to return it.",
      "Line 3 has called sum(0). Line 2 tests n === 0, and 0 === 0 is true.",
      "sum(0) now returns 0 to sum(1), which waits on line 3 in 1 + sum(0).",
      "sum(0) gave 0, and sum(1) carries on. sum(1) now returns 1 + 0 = 1 to the top level, which waits on line 5 in console.log(sum(1)).",
      "sum(1) gave 1, and the top level carries on. Line 6 calls console.assert(sum.length === 2, "two arguments").",
      "The program has finished, and 1 assertion failed.",
    ]
  `);
});

test.each([
  "maze-visited.js",
  "queens-sets.js",
  "combination-sum-running.js",
  "word-search-restored.js",
])("every test that %s is said to pass or fail does so", async (name) => {
  const { views, setup } = await open(sample(name).replace("(6)", "(4)"));
  const all = views();
  let judged = 0;
  for (const [step, view] of all.entries()) {
    const note = setup.note(view, 0);
    const stop = view.stack[0]?.stop;
    const code = setup.listing.lines[stop?.line - 1]?.tokens.map(([text]) => text).join("") ?? "";
    if (!note || stop.kind !== "statement" || !/^\s*if .*\) (return|continue)/.test(code)) continue;
    expect(all[step + 1].stack[0].stop.line === stop.line).toBe(note.endsWith("true"));
    judged++;
  }
  expect(judged).toBeGreaterThan(5);
});

test("each call has its own cursor", async () => {
  const { travel, setup } = await open(sample("combination-sum-running.js"));
  const view = travel({ to: "solution", nth: 1 });
  const cursors = view.stack.map((_, frame) =>
    setup
      .choices(view, frame)
      .map(({ label, state }) => `${label} ${state}`)
      .join(", "),
  );
  expect(cursors).toMatchInlineSnapshot(`
    [
      "",
      "2 explored, 3 trying, 6 waiting, 7 waiting",
      "2 trying, 3 waiting, 6 waiting, 7 waiting",
      "2 trying, 3 waiting, 6 waiting, 7 waiting",
      "",
      "",
    ]
  `);
  expect(setup.solutionText(view)).toBe("2 2 3");
});

test("state has pointers and aliases, and outlasts the run", async () => {
  const { travel, setup } = await open(`function sums(coins, goal) {
  const found = [], picked = [];
  function go(from, left) {
    if (left === 0) found.push(picked);
    for (let i = from; i < coins.length && coins[i] <= left; i++) {
      picked.push(coins[i]);
      go(i, left - coins[i]);
      picked.pop();
    }
  }
  go(0, goal);
}
sums([2, 3], 5);`);
  expect(textOf(drawn(setup.state, travel({ to: "solution", nth: 1 })))).toMatchInlineSnapshot(
    `"coins 2 3 from i picked 2 3 left 0 found 2 3 ≡ picked"`,
  );
  expect(textOf(drawn(setup.state, travel(END)))).toContain("found empty ≡ picked");
});

test("a sudoku has boxes, and a board that a function owns stays after the run", async () => {
  const sudoku = await open(sample("sudoku-reset-after-loop.js"));
  expect(drawn(sudoku.setup.picture, sudoku.travel(END))).toContain("scope-boxes");
  const queens = await open(sample("queens-sets.js"));
  const board = drawn(queens.setup.picture, queens.travel(END));
  expect(board.match(/role="gridcell"/g)).toHaveLength(36);
  expect(board).not.toContain("scope-boxes");
});

test("a move that a helper makes is shown once the helper is done", async () => {
  const { travel } = await open(sample("permutations-temp-swap.js").replace("ABCD", "AB"));
  const moves = [travel({ by: "move" })];
  for (let i = 0; i < 3; i++) moves.push(travel({ by: "move" }, moves[i].step));
  expect(moves.map(({ stack }) => `${stack[0].name} ${stack[0].variables.a}`)).toEqual([
    "permute A,B",
    "permute A,B",
    "permute B,A",
    "permute A,B",
  ]);
  expect(travel({ by: "move", back: true }, moves[2].step).step).toBe(moves[1].step);
});

test("with no marks, moves go from one search call to the next, both ways", async () => {
  const { travel, views } = await open(
    sample("permutations-functional.js").replace(", 3, 4", ", 3"),
  );
  const entries = views()
    .filter(
      ({ previous, counters, stack }) =>
        counters.calls > previous?.counters.calls && stack[0]?.name === "permute",
    )
    .map(({ step }) => step);
  expect(entries).toHaveLength(10);
  expect(entries.slice(0, -1).map((step) => travel({ by: "move" }, step).step)).toEqual(
    entries.slice(1),
  );
  expect(entries.slice(1).map((step) => travel({ by: "move", back: true }, step).step)).toEqual(
    entries.slice(0, -1),
  );
});

test("inferred tags change no step, and tags in the code win", async () => {
  const source = sample("subsets-include-exclude.js");
  const { start, travel } = await open(source);
  const plain = start();
  plain.run(1e6);
  expect(travel(END).step).toBe(plain.step);
  const { explanation } = await open(source.replace("return;", "return; // @solution"));
  expect(explanation.tags.map(({ tag }) => tag)).toEqual(["mark", "unmark"]);
});

test("findings name their cause, line and step", async () => {
  const names = [
    "tree-paths-early-return.js",
    "queens-shallow-copy.js",
    "lcs-shared-table.js",
    "permutations-global-counter.js",
    "maze-foreach-return.js",
    "countdown-misses-base.js",
    "graph-no-visited.js",
    "fibonacci-plain.js",
  ];
  const found = [];
  for (const name of names) {
    const { explanation, travel } = await open(sample(name));
    const [{ line, step, text }] = explanation.findings;
    found.push(`${line}, shown on ${travel({ to: "step", step }).stack[0].stop.line}: ${text}`);
  }
  expect(found).toMatchInlineSnapshot(`
    [
      "7, shown on 10: Line 7 adds 4 to \`path\`, and \`dfs\` returns on line 10 without having taken that back, as line 14 does at other times. The search goes on with that mark still in \`path\`. Unmark on every way out, after the recursive call.",
      "12, shown on 15: Line 12 stores a copy of \`board\` in \`solutions\`, but the copy shares what is inside it. When line 19 changes \`board\`, the stored answer changes with it. Copy each row too.",
      "3, shown on 8: The rows of \`dp\`, made on line 3, are one list under several numbers. So a write to one row changes the others too. Make a new list for each row.",
      "8, shown on 12: All calls of \`arrange\` share one \`i\`. It was 0 before the call on line 11 and is 4 after it, so the loop on line 8 has lost its place. Make \`i\` a local variable of the function.",
      "11, shown on 7: \`escape\` returns true on line 7, but \`forEach\` drops what its callback returns after the call on line 11, and its caller goes on to return false. Use the result, and pass it up.",
      "4, shown on 3: The recursion was stopped 10,000 calls deep. \`n\` goes 7, 5, 3, 1, -1, -3 and so on, and no base case of \`down\` stops it.",
      "5, shown on 4: The recursion never ends, and was stopped 10,000 calls deep. The same calls repeat: \`hasPath("a", "c")\` → \`hasPath("b", "c")\` → \`hasPath("a", "c")\`. Nothing turns away a call that is already under way: mark each place before the calls that leave it, and test for that mark.",
      "2, shown on 2: \`fib(2)\` is worked out again, as are many other calls. A memo with \`n\` as its key would save 1,508 of the first 1,548 calls.",
    ]
  `);
});

test("a large grid of strings is cut short", async () => {
  const { travel } = await open(
    `const maze = Array.from({ length: 2001 }, () => ".".repeat(2001));`,
  );
  expect(JSON.stringify(travel(END)).length).toBeLessThan(300_000);
});
