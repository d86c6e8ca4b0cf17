import type { Runner } from "../../exercises/attempt.ts";
import { runChecks } from "../../exercises/check.ts";
import type { CheckResult } from "../../exercises/judge.ts";
import type { Exercise } from "../../exercises/schema.ts";
import { languageOf } from "../../languages/languages.ts";
import { Refusal } from "../../languages/refusal.ts";
import { tidy } from "../../languages/source.ts";
import type { Entry } from "./collect.ts";
import { mistakeOf } from "./mistakes.ts";

export interface Mark {
  /** One for each check that was run. */
  results: CheckResult[];
  passed: number;
  /** Over all checks. */
  calls: number;
  /** What is wrong with this hand-in, if anything. */
  finding?: string;
  /** The kind of mistake, in words that others with the same one share. */
  mistake?: string;
}

function unmarked(mistake: string, finding: string, results: CheckResult[] = []): Mark {
  return { ...tallied(results), mistake, finding };
}

function tallied(results: CheckResult[]): Mark {
  const passed = results.filter((result) => result.passed).length;
  return { results, passed, calls: results.reduce((sum, { calls }) => sum + calls, 0) };
}

/**
 * Runs every check on one hand-in. Whatever goes wrong becomes its finding. Throws only on abort, or
 * if its language cannot be started, which is no fault of the student's.
 */
export async function mark(entry: Entry, exercise: Exercise, runner: Runner): Promise<Mark> {
  const { code, problem = "" } = entry;
  if (!code) return unmarked("The file cannot be read", problem);
  const { id, name } = languageOf(code);
  const given = exercise.code[id];
  if (!given) return unmarked("In another language", `The exercise is not set in ${name}.`);

  const results: CheckResult[] = [];
  try {
    for await (const result of runChecks(code, exercise, runner)) results.push(result);
  } catch (error) {
    runner.signal.throwIfAborted();
    const { message, canRetry } = error as Error & { canRetry?: boolean };
    if (canRetry) throw error;
    if (!(error instanceof Refusal)) {
      const finding = `Check ${results.length + 1} broke down, so mark this one by hand. ${message}`;
      return unmarked("It could not be marked", finding, results);
    }
    return unmarked("It does not compile", error.line ? `Line ${error.line}: ${message}` : message);
  }

  const index = results.findIndex(({ passed }) => !passed);
  if (index < 0) return tallied(results);
  if (tidy(code.source).trim() === given.starter.trim()) {
    return unmarked("The starter, unchanged", "It is the starter, unchanged.", results);
  }
  const { fact, advice } = results[index];
  const [finding] = results.flatMap((result) => result.finding ?? []);
  const why = finding?.text ?? advice;
  const text = [`Check ${index + 1}:`, fact, why].join(" ").trim();
  return unmarked(mistakeOf({ ...results[index], finding }, index), text, results);
}
