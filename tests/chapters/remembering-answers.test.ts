import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { expect, test } from "vitest";
import { planJobs } from "../../src/census/jobs.ts";
import { countStates, meetingPaths } from "../../src/lesson/figures/knight/states.ts";
import { visitAt } from "../../src/lesson/figures/routes/visits.ts";
import { stairsTree } from "../../src/lesson/figures/trees/stairsTree.ts";
import { firstFrame } from "../../src/puzzles/firstFrame.ts";
import { knightGraph } from "../../src/puzzles/knight/graph.ts";
import { chapter, END, run } from "./prose.ts";

const { says, link, figure } = chapter("remembering-answers");
const finish = async (program, params) => (await firstFrame(program, params, [END])).view;

test.each([
  ["go all the way down", { n: 1 }],
  ["the first is for 2 stairs", { n: 2 }],
  ["That one is in the memo", { n: 2 }],
  ["The last look-up", { n: 4 }],
  ["The first entry", { x: 2, y: 2 }],
  ["The first visit writes its 0", { x: 0, y: 1, move: 7, total: 0 }],
  ["the second believes it", { x: 0, y: 1, move: 5 }],
])("“%s” leads where it says", async (phrase, variables) => {
  expect((await link(phrase)).stack[0].variables).toMatchObject(variables);
});

test("a memo keeps the answer, and takes two calls for each question", async () => {
  const [plain, more, memo] = [
    await finish("stairs", { stairs: "20" }),
    await finish("stairs", { stairs: "25" }),
    await finish("stairs-memo", { stairs: "25" }),
  ];
  expect(Math.round(more.counters.calls / plain.counters.calls)).toBe(11);
  expect(memo.outcome).toEqual(more.outcome);
  expect(memo.counters.calls).toBe(2 * 24 + 1);
});

test("the drawn trees are those of the runs", async () => {
  const outline = async (program, stairs) =>
    (await stairsTree(program, stairs)).nodes.map(({ n, recalled }) => (recalled ? `[${n}]` : n));
  expect((await outline("stairs", 4)).join("")).toBe("432101210");
  expect((await outline("stairs-memo", 6)).join("")).toBe("65432101[2][3][4]");
});

test("the routes, with a whole key and with less", async () => {
  says(`the start square holds ${(await link("at the end")).outer.memo[0][0]}.`);
  says(`It counts ${(await figure("wrong", END)).outcome.value},`);
  const maze = await finish("maze", { walls: "000-000-000", find: "all" });
  says(`still count ${maze.counters.solutions} routes`);
});

test("two visits to one square have different answers, and the memo shows the first", async () => {
  const visits = [await visitAt("remember"), await visitAt("recall")];
  expect(visits.map(({ path, routes }) => [path.at(-1), routes.length])).toEqual([
    [{ x: 0, y: 1 }, 0],
    [{ x: 0, y: 1 }, 1],
  ]);
  expect((await link("The first visit writes its 0")).outer.memo[1]).toEqual([0, null, null]);
});

test("two different paths reach one state, and under a third of the marks are new", async () => {
  const size = { width: 5, height: 5 };
  const [one, other] = meetingPaths(size).map((path) => path.map(({ x, y }) => `${x},${y}`));
  expect(one).not.toEqual(other);
  expect([one.at(-1), one.toSorted()]).toEqual([other.at(-1), other.toSorted()]);
  expect(countStates(size) * 3).toBeLessThan((await run({}, END)).counters.marks);
});

test("the census's calls, with its memo and without", () => {
  const source = stripTypeScriptTypes(readFileSync("src/census/counter.ts", "utf8"))
    .replace(/^import .*|^export /gm, "")
    .replace("let moves =", "tally.calls++; $&");
  function millions(code) {
    const [size, tally] = [{ width: 6, height: 6 }, { calls: 0 }];
    const counter = new Function("knightGraph", "tally", `${code}; return tourCounter`);
    const count = counter(knightGraph, tally)(size);
    for (const { path } of planJobs(size)) count(path);
    return Math.round(tally.calls / 1e6);
  }
  says(`all 36 squares | ${millions(source.replace("cache[slot] === key", "false"))} |`);
  says(`memo as well | ${millions(source)} |`);
});
