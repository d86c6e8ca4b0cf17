import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exerciseSlugs, readExercise } from "../../src/exercises/loader.ts";
import { textIn } from "../../src/exercises/schema.ts";
import { LANGUAGE_IDS } from "../../src/languages/ids.ts";
import { pythonPhrase } from "../../src/languages/phrase.ts";
import { firstFailure } from "./failures.ts";

const chapters = readdirSync("content/chapters").map((name) => name.replace(/^\d+-|\.mdx$/g, ""));
const JAVASCRIPT =
  /=>|===|;|\b(let|const|true|false|null|undefined|new|Math|Map)\b|\.(length|push|has|slice)\b/;

describe.each(exerciseSlugs())("%s", (slug) => {
  const { code, checks, task, hints, chapter } = readExercise(slug);

  describe.each(LANGUAGE_IDS)("in %s", (language) => {
    test("the solution passes", async () => {
      expect(await firstFailure(slug, language, code[language].solution)).toBeUndefined();
    });

    test("the starter fails, and is told why", async () => {
      const { fact, advice } = await firstFailure(slug, language, code[language].starter);
      expect(advice ?? fact).toMatch(advice ? /\w+ \w+/ : /calls/);
    });
  });

  test("it belongs to a chapter", () => expect(chapters).toContain(chapter));

  test("the task states the budget that is checked", () => {
    const budgets = checks.flatMap(({ budget }) => budget?.calls.toLocaleString("en") ?? []);
    const stated = [...task.matchAll(/\*\*([\d,]+) calls\*\*/g)].map((m) => m[1]);
    expect(stated).toEqual([...new Set(budgets)]);
  });

  test("a reader of Python is shown no JavaScript, and no name that the code lacks", () => {
    const advice = checks.flatMap(({ advice, budget }) => [
      ...(advice?.low ? Object.values(advice) : [advice]),
      budget?.advice,
    ]);
    const quotes = (text) => text.split("`").filter((_, index) => index % 2);
    const texts = [...hints, ...advice].filter(Boolean).map((text) => textIn(text, "python"));
    const quoted = [...quotes(task).map(pythonPhrase), ...texts.flatMap(quotes)];
    expect(quoted.filter((quote) => JAVASCRIPT.test(quote))).toEqual([]);
    const names = quoted.flatMap((quote) => quote.match(/^[a-z]\w+$|\w+_\w+/g) ?? []);
    const source = code.python.starter + code.python.solution;
    expect(names.filter((name) => !source.includes(name))).toEqual([]);
  });
});

test("the reader's own trial calls do not count against a budget", async () => {
  const { solution } = readExercise("eager-cut").code.javascript;
  const trials = "console.log(bestScore([[1, 2], [3, 4]]));\n".repeat(5);
  expect(await firstFailure("eager-cut", "javascript", solution + trials)).toBeUndefined();
});

test("a missing function is named, and a refusal has the reader's line", async () => {
  const run = (source) => firstFailure("last-stone", "javascript", source);
  expect((await run("let a;")).fact).toBe("There is no function named canWin.");
  await expect(run("function canWin() {")).rejects.toMatchObject({ line: 1 });
});
