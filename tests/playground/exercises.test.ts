import { describe, expect, test } from "vitest";
import { verdicts } from "../../src/exercises/check.ts";
import { connectTo } from "./engine.ts";

const texts = import.meta.glob("../../content/exercises/*/*.{js,md}", {
  eager: true,
  query: "?raw",
  import: "default",
});
const checks = import.meta.glob("../../content/exercises/*/checks.ts", {
  eager: true,
  import: "default",
});
const slugs = Object.keys(checks).map((path) => path.split("/").at(-2));
const file = (slug, name) => texts[`../../content/exercises/${slug}/${name}`];

async function check(slug, source) {
  const cases = checks[`../../content/exercises/${slug}/checks.ts`];
  const all = [];
  for await (const one of verdicts(source, cases, connectTo, new AbortController().signal)) {
    all.push(one);
  }
  return all.filter(({ passed }) => !passed);
}

test("there are at least ten, of all four kinds", () => {
  const kinds = slugs.map((slug) => /^kind: (\w+)/m.exec(file(slug, "task.md"))[1]);
  expect(kinds.length).toBeGreaterThanOrEqual(10);
  expect(new Set(kinds)).toEqual(new Set(["complete", "fix", "budget", "puzzle"]));
});

describe.each(slugs)("%s", (slug) => {
  test("the solution passes", async () => {
    expect(await check(slug, file(slug, "solution.js"))).toEqual([]);
  });

  test("the starter fails, and is told why", async () => {
    const [{ fact, advice }] = await check(slug, file(slug, "starter.js"));
    expect(advice ?? fact).toMatch(advice ? /\w+ \w+/ : /The same calls repeat/);
  });

  test("the task states the budget that is checked", () => {
    const cases = checks[`../../content/exercises/${slug}/checks.ts`];
    const budgets = cases.flatMap(({ budget }) => budget?.calls.toLocaleString("en") ?? []);
    const stated = [...file(slug, "task.md").matchAll(/\*\*([\d,]+) calls\*\*/g)].map((m) => m[1]);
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
  const [first] = await check(slug, file(slug, "solution.js").replace(right, wrong));
  expect(first.advice).toMatch(advice);
});

test("the reader's own trial calls do not count against a budget", async () => {
  const source = `${file("eager-cut", "solution.js")}\nconsole.log(bestScore([[1, 2], [3, 4]]))`;
  expect(await check("eager-cut", source)).toEqual([]);
});

test("a missing function is named, and a refusal has the reader's line", async () => {
  expect((await check("last-stone", "let a;"))[0].fact).toBe("There is no function named canWin.");
  await expect(check("last-stone", "function canWin() {")).rejects.toMatchObject({ line: 1 });
});
