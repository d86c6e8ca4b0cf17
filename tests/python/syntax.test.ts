import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { languageOf } from "../../src/languages/languages.ts";
import { python } from "../../src/languages/python/language.ts";
import { nearestTo } from "../../src/playground/nearest.ts";

test("tells the language of every sample from its text alone", () => {
  const files = globSync([
    "content/**/*.{py,js,ts}",
    "tests/python/*/*.py",
    "tests/javascript/*/*.{js,ts}",
  ]);
  const mistaken = files.filter((file) => {
    const { id } = languageOf({ name: "", source: readFileSync(file, "utf8") });
    return (id === "python") !== file.endsWith(".py");
  });
  expect(files.length).toBeGreaterThan(80);
  expect(mistaken).toEqual([]);
});

test.each([
  ["def solve(n):\n  return solve(n - 1)", "solve(n)"],
  ["def helper(): pass\ndef go(a, b=1):\n  helper()\n  go(a)\nhelper()", "go(a, b=1)"],
  [
    "class Solution:\n  def run(self, n: int) -> int:\n    return self.go(n)\n  def go(self, n):\n    self.go(n)",
    "Solution().run(n: int)",
  ],
  ["def main():\n  pass\nif __name__ == '__main__':\n  main()", undefined],
  ["class A:\n  def __init__(self): self.go()\n  def go(self): self.go()\nA()", undefined],
])("asks for the call of %j", async (source, expected) => {
  const found = await python.uncalled(source);
  expect(found && found.callee + found.params).toBe(expected);
});

test.each([
  [
    "best = inf\nn = Counter(a) + deque()",
    "from collections import Counter, deque\nfrom math import inf",
  ],
  ["@cache\ndef f(n): return math.sqrt(n)", "import math\nfrom functools import cache"],
  ["def f(nums: List[int], product, cache=None): return product, cache", undefined],
  ["inf = 9\nfor i, chain in x: print(inf, chain, 'Counter')  # deque", undefined],
  ["from math import *\nimport heapq as time\nprint(inf, time)", undefined],
])("offers the imports that %j lacks", async (source, expected) => {
  expect((await python.mend(source))?.source).toBe(expected && `${expected}\n\n${source}`);
});

test.each([
  ["bool placeQueen(int row) { return queens[row]; }", "queens puzzle"],
  ["void subsetSum(int[] a, int target) {}", "coin sums"],
  ["int main() {}", "knight’s tour"],
])("finds the nearest example to %j", (source, name) => {
  expect(nearestTo({ name: "", source }).name).toBe(name);
});
