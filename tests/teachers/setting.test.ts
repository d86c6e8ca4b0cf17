import { expect, test } from "vitest";
import { runChecks } from "../../src/exercises/check.ts";
import { readExercise } from "../../src/exercises/loader.ts";
import { answerTo } from "../../src/teachers/set/answer.ts";
import { emptyPlan, planOf } from "../../src/teachers/set/plan.ts";
import { settle, trialsOf } from "../../src/teachers/set/settle.ts";
import { connectTo } from "../playground/engine.ts";
import { HOMEWORK, SOLUTIONS } from "./homework.ts";

const runner = { connectTo, signal: new AbortController().signal };

async function worked(plan) {
  const answers = new Map();
  for (const trial of plan.checks.flatMap((check) => trialsOf(plan, check))) {
    answers.set(JSON.stringify(trial), await answerTo(trial, runner));
  }
  return settle(plan, (trial) => answers.get(JSON.stringify(trial)));
}

function planFor(value, check = {}) {
  const code = { javascript: { starter: "", solution: `function f() { return ${value}; }` } };
  return {
    ...emptyPlan("javascript"),
    title: "t",
    task: "t",
    code,
    checks: [{ call: "f();", ...check }],
  };
}

/** How a student who returns `given` does, when the teacher's solution returns `right`. */
async function judged(right, given, check?) {
  const { exercise } = await worked(planFor(right, check));
  const file = { name: "", source: `function f() { return ${given}; }` };
  return (await Array.fromAsync(runChecks(file, JSON.parse(JSON.stringify(exercise)), runner)))[0];
}

const upTo = (n, item = "i") => `Array.from({ length: ${n} }, (_, i) => ${item})`;

test.each([
  [
    upTo(50_000),
    upTo(50_000, "i === 49_998 ? 0 : i"),
    /At index 49,998 it has 0, and should have 49998/,
  ],
  [upTo(500, "[i, i]"), upTo(499, "[i, i]"), /It lacks \[499, 499\]/],
  [`"a".repeat(9000) + "b"`, `"a".repeat(9000) + "c"`, /It gave/],
  [`new Map(${upTo(500, "[i, 1]")})`, `new Map(${upTo(500, "[i, +(i < 499)]")})`, /It gave/],
  ["Infinity", '"Infinity"', /It gave "Infinity"/],
  ["2n ** 70n", "2n ** 70n + 1n", /1180591620717411303425n/],
  ["[null]", "[undefined]", /undefined/],
  ["[1]", upTo(300_000), /Array\(300000\)/],
])("%s is told from %s", async (right, wrong, fact) => {
  expect(await judged(right, right)).toMatchObject({ passed: true });
  expect(await judged(right, wrong)).toMatchObject({
    passed: false,
    fact: expect.stringMatching(fact),
  });
});

test("order is ignored on request, and in a set", async () => {
  expect((await judged("[1, 2, 2]", "[2, 1, 2]")).passed).toBe(false);
  expect((await judged("[1, 2, 2]", "[2, 1, 2]", { anyOrder: true })).passed).toBe(true);
  expect((await judged("[1, 2, 2]", "[2, 1, 1]", { anyOrder: true })).passed).toBe(false);
  expect((await judged("new Set([1, 2])", "[2, 1]")).passed).toBe(true);
});

test("a tag in the student's code does not hide calls from the budget", async () => {
  const costly = `(() => {\n${upTo(50)};\nreturn 1; // @check\n})()`;
  expect(await judged("1", costly, { budget: { calls: 10 } })).toMatchObject({
    fault: "over-budget",
  });
});

test.each([
  [upTo(300_000), {}, /too large to compare/],
  ["() => 1", {}, /cannot be compared/],
  ["undefined", {}, /returned nothing/],
  ["null.x", {}, /Line 1 failed with/],
  ["(", {}, /Line 1: /],
  [upTo(9), { budget: { calls: 5 } }, /over the budget/],
])("a solution that returns %s makes no exercise", async (value, check, problem) => {
  const { settled, missing, exercise } = await worked(planFor(value, check));
  expect(settled[0].problem).toMatch(problem);
  expect([missing, exercise]).toEqual([["Mend check 1."], undefined]);
});

test("a built-in exercise with a checker comes through as it was", async () => {
  const { checks, checker, ...rest } = readExercise("first-tour");
  const { exercise } = await worked({
    ...planOf({ ...rest, checks, checker }),
    languages: ["javascript"],
  });
  expect(exercise.checker).toBe(checker);
  const essence = ({ expected, wanted, given }) => [expected, wanted, given];
  expect(exercise.checks.map(essence)).toEqual(checks.map(essence));
});

test("solutions in two languages must agree", async () => {
  const plan = { ...planOf(HOMEWORK), checks: [{ call: "subsets([1, 2])" }] };
  expect((await worked(plan)).exercise.checks[0].expected).toEqual([[], [1], [1, 2], [2]]);
  const solution = SOLUTIONS.python.replace(
    "return found",
    "return [tuple(s) for s in found[::-1]]",
  );
  const { settled } = await worked({
    ...plan,
    code: { ...plan.code, python: { starter: "", solution } },
  });
  expect(settled[0].problem).toMatch(/disagree.*Only the order differs/);
}, 60_000);
