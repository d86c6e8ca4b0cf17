import type { SourceFile } from "../languages/language.ts";
import { type Program, prepare } from "../languages/prepare.ts";
import { Refusal } from "../languages/refusal.ts";
import type { Finding } from "../runtime/explanation.ts";
import type { Json } from "../runtime/json.ts";
import { attempt, type Case, Overdue, type Runner, withCall } from "./attempt.ts";
import { type CheckResult, judge } from "./judge.ts";
import { type Check, type Exercise, textIn } from "./schema.ts";

export function caseOf(program: Program, { call }: Pick<Check, "call">): Case {
  return withCall(program, textIn(call, program.language.id));
}

/** What an exercise's checker finds wrong with a result, if anything. It is one more program. */
export async function askChecker(
  checker: string,
  result: Json,
  check: Pick<Check, "call" | "given">,
  runner: Runner,
): Promise<string | undefined> {
  const call = `flaw(...JSON.parse(${JSON.stringify(JSON.stringify([result, check]))}))`;
  const apart = { ...runner, connectTo: runner.connectChecker ?? runner.connectTo };
  try {
    const program = await prepare({ name: "checker.js", source: checker });
    const view = await attempt(withCall(program, call), apart, ({ view }) => view);
    if (view.outcome?.kind !== "returned")
      return "The exercise's checker could not read this result.";
    return view.outcome.value ? String(view.outcome.value).slice(0, 1000) : undefined;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Overdue)) throw error;
    return `The exercise's checker could not be run on this result. ${error.message}`;
  }
}

/** Repeated work explains a slow run, and never a wrong one. */
function bearsOn({ kind }: Finding, { fault }: CheckResult): boolean {
  return kind !== "repeated-work" || fault === "over-budget" || fault === "unfinished";
}

/**
 * One result for each check, as it comes. The first failure that has a finding carries it. Throws if
 * the source is refused, or on abort.
 */
export async function* runChecks(
  file: SourceFile,
  { checks, checker }: Pick<Exercise, "checks" | "checker">,
  runner: Runner,
): AsyncGenerator<CheckResult> {
  // Alone first, so that a refusal never points into the added lines.
  const program = await prepare(file);
  const { language } = program;
  let isExplained = false;
  for (const check of checks) {
    const tried = caseOf(program, check);
    const { start } = tried;
    const flaw = async (result: Json): Promise<string | undefined> =>
      checker && askChecker(checker, result, check, runner);
    try {
      yield await attempt(tried, runner, async (ran) => {
        const result = await judge(check, { ...ran, language, start, flaw });
        if (result.passed || isExplained || !ran.began) return result;
        const finding = (await ran.findings()).find((one) => bearsOn(one, result));
        isExplained = finding !== undefined;
        return { ...result, finding };
      });
    } catch (error) {
      if (!(error instanceof Overdue)) throw error;
      yield {
        ...{ passed: false, calls: 0, start, fault: "unfinished", fact: error.message },
        advice:
          "Look for an endless loop in a function that a built-in calls, or for a regular expression that runs away.",
      };
    }
  }
}
