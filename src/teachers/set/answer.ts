import { attempt, MOST_STEPS, Overdue, type Runner } from "../../exercises/attempt.ts";
import { askChecker, caseOf } from "../../exercises/check.ts";
import { exactly, Incomparable } from "../../exercises/exact.ts";
import { prepare } from "../../languages/prepare.ts";
import { Refusal } from "../../languages/refusal.ts";
import { failure } from "../../puzzles/explained/ending.ts";
import { isComposite } from "../../runtime/value.ts";
import { count } from "../../text/numbers.ts";
import type { Answer, Trial } from "./settle.ts";

function problemOf(error: unknown): Answer {
  if (error instanceof Refusal) {
    return { problem: `${error.line ? `Line ${error.line}: ` : ""}${error.message}` };
  }
  if (error instanceof Overdue || error instanceof Incomparable) return { problem: error.message };
  throw error;
}

async function run(trial: Trial, runner: Runner): Promise<Answer> {
  const { language, source, call, checker, given } = trial;
  const program = await prepare({ name: "", language, source });
  const { view, calls, began } = await attempt(caseOf(program, { call }), runner, (ran) => ran);
  const { outcome } = view;
  if (!outcome) return { problem: `It had not finished after ${count(MOST_STEPS)} steps.` };
  if (outcome.kind !== "returned") {
    return { problem: failure(view, outcome) };
  }
  if (!began) return { problem: "The program ended before the call." };
  const { value } = outcome;
  if (value === undefined)
    return { problem: "It returned nothing. A check compares what a call returns." };
  const result = exactly(value);
  const flaw = checker && (await askChecker(checker, result, { call, given }, runner));
  if (flaw) return { problem: `The checker rejects it. ${flaw}` };
  return { result, calls, isSet: isComposite(value) && value.kind === "set" };
}

/** What a teacher's solution gives for one call, or why that cannot be a check. */
export function answerTo(trial: Trial, runner: Runner): Promise<Answer> {
  return run(trial, runner).catch(problemOf);
}
