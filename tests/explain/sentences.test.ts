import { expect, test } from "vitest";
import { PartialResults } from "../../src/puzzles/explained/reader/partialResults.ts";
import { open, sample } from "./open.ts";

/** What each line is first said to be about to do. */
async function actions(source) {
  const { views, words } = await open(source);
  const said = views().flatMap(
    (view) => words(view).match(/Line \d+ (?!has called)(?:(?!Line \d).)*$/) ?? [],
  );
  return [...new Set(said)];
}

test("a line says what it will do, with real values", async () => {
  expect(
    await actions(`const a = ["x", "y"], seen = new Set(), all = [];
let k = 0, mask = 1;
[a[k], a[k + 1]] = [a[k + 1], a[k]];
[a[k], a[0]] = [a[0], a[k]];
a[k + 1] = a[k] + "z";
mask |= 1 << 3;
k++;
if (k > 0) seen.add(k * 2);
seen.delete(k + 1);
const b = a;
all.push(a);
all.push([...a]);
a.pop();
for (const x of a) if (x) break;
console.log(k, a);`),
  ).toMatchInlineSnapshot(`
    [
      "Line 2 runs next: let k = 0, mask = 1;",
      "Line 3 swaps a[0] and a[1], which hold "x" and "y".",
      "Line 4 swaps a[0] with itself.",
      "Line 5 sets a[1] to "yz".",
      "Line 6 sets mask to 9.",
      "Line 7 adds 1 to k.",
      "Line 8 tests k > 0, and 1 > 0 is true.",
      "Line 8 adds 2 to seen.",
      "Line 9 takes 2 out of seen.",
      "Line 10 makes b another name for a.",
      "Line 11 adds a itself to all.",
      "Line 12 adds a copy of a to all.",
      "Line 13 takes "yz" off the end of a.",
      "Line 14 tests x.",
      "Line 14 leaves the loop.",
      "Line 15 prints 1, a.",
    ]
  `);
  expect(
    await actions(`import math
a, left, seen = [1, 2], {"x": 2}, set()
i, word = 0, "abc"
a[i], a[1] = a[1], a[i]
left["x"] -= 1
seen.add((i, i + 1))
rest = word[i + 1:]
if rest: del left["x"]
seen.discard((i, 1))`),
  ).toMatchInlineSnapshot(`
    [
      "Line 2 runs next: a, left, seen = [1, 2], {"x": 2}, set()",
      "Line 3 sets (i, word) to (0, "abc").",
      "Line 4 swaps a[0] and a[1], which hold 1 and 2.",
      "Line 5 takes 1 from left["x"].",
      "Line 6 adds (0, 1) to seen.",
      "Line 7 sets rest to 'bc'.",
      "Line 8 tests rest, which is true.",
      "Line 8 deletes left["x"].",
      "Line 9 takes (0, 1) out of seen.",
    ]
  `);
});

test("a swap is told as a move, with both of its items", async () => {
  const { travel, words } = await open(sample("permutations-swap-stored.py"));
  expect([1, 4].map((nth) => words(travel({ to: "mark", nth })))).toMatchInlineSnapshot(`
    [
      "Mark: the swap changed nothing. Line 14 calls self.backtrack(nums, 1).",
      "Mark: nums[1] changed from 2 to 3, and nums[2] from 3 to 2. Line 14 calls self.backtrack(nums, 2).",
    ]
  `);
});

test("nothing is said of a test that may be either of two loops'", async () => {
  const { views, words } = await open(
    "for (let r = 0; r < 1; r++) for (let c = 0; c < 1; c++) r + c;",
  );
  expect(views().map(words).join()).not.toMatch(/runs its body|ends/);
});

const FIB = `function fib(n) {
  if (n < 2) return n;
  return fib(n - 1) + fib(n - 2);
}
console.log(fib(5));`;

/** Each step's view with its results, as a reader who presses Step gets them. */
function stepped({ views }) {
  const partial = new PartialResults();
  return views().map((view) => ({ ...view, results: partial.known(view) }));
}

test("a waiting call shows the results that it already has", async () => {
  const run = await open(FIB);
  const all = stepped(run);
  const notes = all.map((view) => run.setup.note(view, view.depth - 2));
  expect([...new Set(notes.filter((note) => note?.includes("fib")))]).toEqual([
    "fib(4) + fib(3)",
    "3 + fib(3)",
  ]);
  expect(run.words(all.at(-2))).toContain("fib(5) now returns 3 + 2 = 5");
});

test.each([
  FIB,
  `const via = (n) => fib(n);\n${FIB.replaceAll(" fib(n -", " via(n -")}`,
  "def best(n):\n    if n < 2:\n        return n\n    return max(best(n - 1), 1 + best(n - 2), best(0))\nbest(4)",
])("a jump to any step finds the same results as stepping there", async (source) => {
  const run = await open(source);
  const notesOf = (view) => view.stack.slice(1).map((_, frame) => run.setup.note(view, frame + 1));
  const startOf = async (step) => run.travel({ to: "call-start" }, step);
  const all = stepped(run).slice(0, -1);
  for (const view of all) {
    const results = await new PartialResults().find(view.step, startOf);
    expect(notesOf({ ...view, results })).toEqual(notesOf(view));
  }
  expect(all.some((view) => `${notesOf(view)}` !== `${notesOf({ ...view, results: [] })}`)).toBe(
    true,
  );
});

test("a call that was skipped is given no result", async () => {
  const run = await open(`function go(n) {
  if (n === 0) return false;
  return (n > 5 && go(9)) ||
    go(0) || go(n - 1);
}
go(2);`);
  const notes = stepped(run).map((view) => view.depth > 2 && run.setup.note(view, view.depth - 2));
  expect([...new Set(notes.filter(Boolean))]).toEqual([
    "false || go(0) || go(1)",
    "false || go(1)",
  ]);
});

test("a string that is returned shows its working", async () => {
  const run = await open(`function reverse(s) {
  if (s === "") return "";
  const rest = reverse(s.slice(1));
  return rest + s[0];
}
reverse("cat");`);
  expect(stepped(run).map(run.words).join()).toContain('returns "ta" + "c" = "tac"');
});
