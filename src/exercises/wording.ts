import type { Language } from "../languages/language.ts";
import { count } from "../text/numbers.ts";
import { spellResult } from "./exact.ts";
import type { CheckResult } from "./judge.ts";
import type { Check } from "./schema.ts";

/** Such as "should give 92, within 100,000 calls". */
export function wish(
  { wanted, expected = null, anyOrder, budget }: Check,
  { spell }: Language,
): string {
  const several = anyOrder && Array.isArray(expected) && expected.length > 1;
  const result = wanted ?? spellResult(expected, spell) + (several ? ", in any order" : "");
  return `should give ${result}${budget ? `, within ${count(budget.calls)} calls` : ""}`;
}

/** A row's outcome. An error that an earlier row has given in full is not spelled out again. */
export function factOf(results: CheckResult[], index: number): string {
  const { fact, fault } = results[index];
  const first = results.findIndex((other) => other.fact === fact);
  return fault === "crashed" && first < index ? `The same error as in check ${first + 1}.` : fact;
}

/**
 * A check's advice only guesses at the mistake, so it gives way to one that the run has shown.
 * Repeated work is a symptom, whose cause the advice may know.
 */
export function isOutdone({ fault }: CheckResult, results: CheckResult[]): boolean {
  const isShown = results.some(({ finding }) => finding && finding.kind !== "repeated-work");
  return isShown && fault !== "over-budget";
}
