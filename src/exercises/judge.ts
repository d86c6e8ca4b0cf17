/** Compares how a run ended with what a check asks for. */

import type { Language } from "../languages/language.ts";
import { ending } from "../playground/views/ending.ts";
import { asJson, asValue, type Json } from "../runtime/json.ts";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import type { Value } from "../runtime/value.ts";
import { count, plural } from "../text/numbers.ts";
import { type Check, type Text, textIn } from "./schema.ts";

export const MOST_STEPS = 20_000_000;
export const CHECK_TAG = "check";
export const AT_CHECK: Move = { to: "line", tag: CHECK_TAG, nth: 1 };

export interface CheckResult {
  passed: boolean;
  /** What happened. */
  fact: string;
  /** The likely mistake. */
  advice?: string;
  /** How many calls the check made. */
  calls: number;
  /** Where the debugger should open. */
  start: Move;
}

/** A run of the reader's code with one check's call at its end. */
export interface Attempt {
  language: Language;
  /** The last step, or the one at which the run was cut off. */
  view: View;
  calls: number;
  /** Asks the exercise's checker what is wrong with a result. */
  flaw(result: Json): Promise<string | undefined>;
}

/** Such as "should give 92, within 100,000 calls". */
export function wish(
  { wanted, expected = null, anyOrder, budget }: Check,
  { spell }: Language,
): string {
  const several = anyOrder && Array.isArray(expected) && expected.length > 1;
  const result = wanted ?? spell(asValue(expected), 100) + (several ? ", in any order" : "");
  return `should give ${result}${budget ? `, within ${count(budget.calls)} calls` : ""}`;
}

/** The same text for equal values, whatever the order of an object's keys. */
function canonical(json: Json): string {
  if (typeof json !== "object" || json === null) return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map(canonical)}]`;
  return `{${Object.entries(json).map(canonical).sort()}}`;
}

function matches(result: Json, expected: Json, anyOrder?: boolean): boolean {
  const spell = (json: Json): string =>
    anyOrder && Array.isArray(json) ? `[${json.map(canonical).sort()}]` : canonical(json);
  return spell(result) === spell(expected);
}

function adviceFor({ advice, expected }: Check, result: Value): Text | undefined {
  if (typeof advice !== "object" || !("low" in advice)) return advice;
  if (typeof result !== "number") return "The result should be a number.";
  if (Number.isNaN(result)) {
    return "NaN comes from doing arithmetic with undefined. One path through your function probably has no `return`.";
  }
  return (result === 0 && advice.zero) || (result < Number(expected) ? advice.low : advice.high);
}

export async function judge(
  check: Check,
  { language, view, calls, flaw }: Attempt,
): Promise<CheckResult> {
  const { id, spell } = language;
  const { outcome, stack } = view;
  const { budget, expected } = check;
  const failed = (fact: string, advice?: Text, start = AT_CHECK): CheckResult => ({
    ...{ passed: false, fact, calls, start },
    advice: advice && textIn(advice, id),
  });

  if (outcome && outcome.kind !== "returned") {
    const neverBegan = calls === 0 && stack[0]?.stop.tag === CHECK_TAG;
    if (!neverBegan) return failed(ending(view, outcome, spell), undefined, { to: "end" });
    const [name] = textIn(check.call, id).split("(");
    return failed(
      `There is no function named ${name}.`,
      `The checks call \`${name}\`, so keep that name, outside any other function.`,
    );
  }
  if (outcome) {
    const { value } = outcome;
    const gave = `It gave ${spell(value, 100)}.`;
    if (value === undefined) return failed(gave, "The function ended without a `return`.");
    const result = asJson(value);
    if (expected === undefined) {
      const found = await flaw(result);
      if (found) return failed(gave, found);
    } else if (!matches(result, expected, check.anyOrder)) {
      return failed(gave, adviceFor(check, value) ?? (await flaw(result)));
    }
  }
  if (budget && calls > budget.calls) {
    const made = outcome ? "The answer is right, but it took" : "It was stopped after";
    return failed(`${made} ${count(calls)} calls.`, budget.advice);
  }
  if (!outcome) {
    return failed(
      `It had not finished after ${count(MOST_STEPS)} steps.`,
      "Does every loop end, and does every call get nearer to a base case?",
    );
  }
  return {
    passed: true,
    fact: `Right, in ${plural(calls, ["call", "calls"])}.`,
    calls,
    start: AT_CHECK,
  };
}
