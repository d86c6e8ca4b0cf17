/** Turns a plan and what its solutions gave into an exercise, or into a list of what is missing. */
import * as v from "valibot";
import { matches, spellResult } from "../../exercises/exact.ts";
import { type Check, type Exercise, JsonSchema, textIn } from "../../exercises/schema.ts";
import { MOST_BYTES, OVER_THE_LIMIT, writeExercise } from "../../exercises/sharing.ts";
import type { LanguageId } from "../../languages/ids.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { sizeOf } from "../../languages/source.ts";
import type { Json } from "../../runtime/json.ts";
import { count } from "../../text/numbers.ts";
import type { Plan, Planned } from "./plan.ts";

/** One call of one solution. */
export interface Trial {
  language: LanguageId;
  source: string;
  call: string;
  /** Present if it has to accept the result. */
  checker?: string;
  given?: Json;
}

export type Answer = { result: Json; calls: number; isSet: boolean } | { problem: string };
export type Answers = (trial: Trial) => Answer | undefined;

/** How far one check has got. With neither `check` nor `problem`, it is waiting for an answer. */
export interface Settled {
  check?: Check;
  problem?: string;
  /** What the solutions gave, in words. */
  gave?: string;
}

const Given = v.optional(v.pipe(v.string(), v.parseJson(), JsonSchema));

function callIn({ call }: Planned, language: LanguageId): string {
  return textIn(call, language)
    .replace(/[\s;]+$/, "")
    .trim();
}

function isBlank({ languages }: Plan, planned: Planned): boolean {
  return languages.every((id) => !callIn(planned, id));
}

/** Why a check cannot even be tried. */
function obstacle(plan: Plan, planned: Planned): string | undefined {
  const { byChecker, wanted, given } = planned;
  for (const id of plan.languages) {
    const { name } = LANGUAGES[id];
    if (!callIn(planned, id)) return `Write the call in ${name}.`;
    if (!plan.code[id]?.solution?.trim()) return `Write your ${name} solution first.`;
  }
  if (!v.is(Given, given || undefined)) return "The data for the checker is not JSON.";
  if (byChecker && !plan.checker?.trim()) return "Write the checker, below.";
  if (byChecker && !wanted?.trim()) return "Say in words what it should give.";
  return undefined;
}

export function trialsOf(plan: Plan, planned: Planned): Trial[] {
  if (obstacle(plan, planned)) return [];
  const given = v.parse(Given, planned.given || undefined);
  return plan.languages.map((language) => ({
    language,
    source: plan.code[language]?.solution ?? "",
    call: callIn(planned, language),
    ...(planned.byChecker && { checker: plan.checker, given }),
  }));
}

export function settleCheck(plan: Plan, planned: Planned, answerTo: Answers): Settled {
  if (isBlank(plan, planned)) return {};
  const problem = obstacle(plan, planned);
  if (problem) return { problem };
  const runs = [];
  for (const trial of trialsOf(plan, planned)) {
    const answer = answerTo(trial);
    const { name, spell } = LANGUAGES[trial.language];
    if (!answer) return {};
    if ("problem" in answer) return { problem: `Your ${name} solution: ${answer.problem}` };
    runs.push({ ...trial, ...answer, name, text: spellResult(answer.result, spell) });
  }

  const { byChecker, given, wanted, budget, ...rest } = planned;
  const [first] = runs;
  const anyOrder = planned.anyOrder || runs.some(({ isSet }) => isSet) || undefined;
  const other = runs.find(({ result }) => !matches(result, first.result, anyOrder));
  if (other && !byChecker) {
    const why = matches(other.result, first.result, true) ? " Only the order differs." : "";
    return {
      problem: `Your solutions disagree: ${first.name} gives ${first.text}, and ${other.name} gives ${other.text}.${why}`,
    };
  }
  const calls = Math.max(...runs.map((run) => run.calls));
  const gave = `Gives ${first.text}, in ${count(calls)} ${calls === 1 ? "call" : "calls"}.`;
  if (budget && calls > budget.calls) {
    return { gave, problem: "Your own solution is over the budget." };
  }
  const isShared = runs.every(({ call }) => call === first.call);
  const check: Check = {
    ...{ ...rest, anyOrder, budget },
    call: isShared ? first.call : Object.fromEntries(runs.map((run) => [run.language, run.call])),
    expected: byChecker ? undefined : first.result,
    wanted: wanted?.trim() || undefined,
    given: v.parse(Given, given || undefined),
  };
  return { gave, check };
}

export interface Outcome {
  settled: Settled[];
  /** What the teacher has still to do. */
  missing: string[];
  /** Present once nothing is missing and every solution has answered. */
  exercise?: Exercise;
}

export function settle(plan: Plan, answerTo: Answers): Outcome {
  const { languages } = plan;
  const settled = plan.checks.map((planned) => settleCheck(plan, planned, answerTo));
  const listed = plan.checks.filter((planned) => !isBlank(plan, planned));
  const inEach = languages.flatMap((id) => {
    const { starter = "", solution = "" } = plan.code[id] ?? {};
    const { name } = LANGUAGES[id];
    if (!solution.trim()) return `Write your ${name} solution.`;
    return starter.includes(solution.trim())
      ? `Take your solution out of the ${name} starter.`
      : [];
  });
  const missing = [
    !plan.title.trim() && "Give it a title.",
    languages.some((id) => !textIn(plan.task, id).trim()) && "Write the task.",
    ...inEach,
    listed.length === 0 && "List at least one call.",
    listed.length > 0 && listed.every(({ keptBack }) => keptBack) && "Leave students one check.",
    ...(inEach.length ? [] : settled.map(({ problem }, at) => problem && `Mend check ${at + 1}.`)),
  ].filter((sentence) => typeof sentence === "string");
  const checks = settled.flatMap(({ check }) => check ?? []);
  if (missing.length > 0 || checks.length < listed.length) return { settled, missing };

  const exercise: Exercise = {
    title: plan.title.trim(),
    task: plan.task,
    hints: plan.hints.filter((hint) => languages.some((id) => textIn(hint, id).trim())),
    code: Object.fromEntries(languages.map((id) => [id, plan.code[id]])),
    checks,
    checker: plan.checker?.trim() ? plan.checker : undefined,
  };
  if (sizeOf(writeExercise(exercise)) <= MOST_BYTES) return { settled, missing, exercise };
  return { settled, missing: [`Choose calls with smaller results: this ${OVER_THE_LIMIT}`] };
}
