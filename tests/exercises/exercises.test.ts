import { describe, expect, test } from "vitest";
import { runChecks } from "../../src/exercises/check.ts";
import { exerciseSlugs, readExercise } from "../../src/exercises/loader.ts";
import { connectTo } from "../playground/engine.ts";

const slugs = exerciseSlugs();
const codeOf = (slug) => readExercise(slug).code.javascript;

/** The results of the checks that fail. */
async function check(slug, source) {
  const runner = { connectTo, signal: new AbortController().signal };
  const results = await Array.fromAsync(
    runChecks({ name: "", source }, readExercise(slug), runner),
  );
  return results.filter(({ passed }) => !passed);
}

describe.each(slugs)("%s", (slug) => {
  test("the solution passes", async () => {
    expect(await check(slug, codeOf(slug).solution)).toEqual([]);
  });

  test("the starter fails, and is told why", async () => {
    const [{ fact, advice }] = await check(slug, codeOf(slug).starter);
    expect(advice ?? fact).toMatch(advice ? /\w+ \w+/ : /The same calls repeat/);
  });

  test("the task states the budget that is checked", () => {
    const { checks, task } = readExercise(slug);
    const budgets = checks.flatMap(({ budget }) => budget?.calls.toLocaleString("en") ?? []);
    const stated = [...task.matchAll(/\*\*([\d,]+) calls\*\*/g)].map((m) => m[1]);
    expect(stated).toEqual([...new Set(budgets)]);
  });
});

test.each([
  ["knight-moves", "toX < width", "toX <= width", /right or bottom edge/],
  ["first-tour", "board[y][x] = FREE; // @unmark", "", /unmarked|left behind/],
  ["longest-path", "return 1 + longest;", "", /NaN|without a `return`/],
  [
    "exact-weight",
    " || missing > spare) return 0;\n    if (next === weights.length) return 1;",
    ") return 0;\n if (next === weights.length) return +!missing;",
    /large target/,
  ],
  [
    "round-in-circles",
    /return (walk\(x \+ 1.*);/,
    "const out = $1; seen[y][x] = false; return out;",
    /every route/,
  ],
  ["eager-cut", "if (best <= alpha) break;", "", /cannot matter/],
  ["last-stone", "for (const take", "while (true);\nfor (const take", /every loop end/],
])("%s names the mistake when %s changes", async (slug, right, wrong, advice) => {
  const [first] = await check(slug, codeOf(slug).solution.replace(right, wrong));
  expect(first.advice).toMatch(advice);
});

test("the reader's own trial calls do not count against a budget", async () => {
  const source = `${codeOf("eager-cut").solution}\nconsole.log(bestScore([[1, 2], [3, 4]]))`;
  expect(await check("eager-cut", source)).toEqual([]);
});

test("a missing function is named, and a refusal has the reader's line", async () => {
  expect((await check("last-stone", "let a;"))[0].fact).toBe("There is no function named canWin.");
  await expect(check("last-stone", "function canWin() {")).rejects.toMatchObject({ line: 1 });
});
