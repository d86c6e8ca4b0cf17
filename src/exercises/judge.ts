/** Compares how a run ended with what a check asks for. */

import { overflowed } from "../explain/overflow.ts";
import { adviceOn } from "../languages/advice.ts";
import type { Language } from "../languages/language.ts";
import { failure } from "../puzzles/explained/ending.ts";
import type { Finding } from "../runtime/explanation.ts";
import type { Json } from "../runtime/json.ts";
import type { Move } from "../runtime/move.ts";
import type { Value } from "../runtime/value.ts";
import { count, plural } from "../text/numbers.ts";
import { type Attempt, MOST_STEPS } from "./attempt.ts";
import { difference, exactly, Incomparable, matches, spellResult } from "./exact.ts";
import { type Check, type Text, textIn } from "./schema.ts";
import { wrongShape } from "./shape.ts";

export type Fault =
  "unnamed" | "crashed" | "endless" | "no-return" | "wrong" | "over-budget" | "unfinished";

export interface CheckResult {
  passed: boolean;
  /** The way in which it failed. */
  fault?: Fault;
  /** What happened. */
  fact: string;
  /** The likely mistake. */
  advice?: string;
  /** The cause that the run itself shows. */
  finding?: Finding;
  /** How many calls the check made. */
  calls: number;
  /** Where the debugger should open. */
  start: Move;
}

interface Evidence extends Attempt {
  language: Language;
  start: Move;
  /** Asks the exercise's checker what is wrong with a result. */
  flaw(result: Json): Promise<string | undefined>;
}

interface Failure {
  fault: Fault;
  fact: string;
  advice?: Text;
  start?: Move;
}

const NO_RETURN =
  "Does every path through the function `return` its answer? To work it out, or to print it, is not enough.";

function adviceFor({ advice, expected }: Check, result: Value): Text | undefined {
  if (typeof advice !== "object" || !("low" in advice)) return advice;
  if (typeof result !== "number") return "The result should be a number.";
  return (result === 0 && advice.zero) || (result < Number(expected) ? advice.low : advice.high);
}

/** A null may be the answer "there is none", for which a check has its own advice. */
function isNothing(value: Value, { expected, advice }: Check): boolean {
  if (value !== null) return value === undefined;
  const isPlain = typeof expected === "boolean" || (typeof advice === "object" && "low" in advice);
  return expected != null && (!advice || isPlain);
}

async function inResult(
  check: Check,
  value: Value,
  { language: { spell }, flaw }: Evidence,
): Promise<Failure | undefined> {
  const { expected, anyOrder } = check;
  if (isNothing(value, check)) {
    return { fault: "no-return", fact: `It gave ${spell(value)}.`, advice: NO_RETURN };
  }
  let result: Json;
  try {
    result = exactly(value);
  } catch (error) {
    if (!(error instanceof Incomparable)) throw error;
    return { fault: "wrong", fact: `It gave ${spell(value, 100)}.`, advice: error.message };
  }
  const gave = `It gave ${spellResult(result, spell)}.`;
  if (expected === undefined) {
    const advice = await flaw(result);
    return advice ? { fault: "wrong", fact: gave, advice } : undefined;
  }
  if (matches(result, expected, anyOrder)) return undefined;
  const fact = [gave, difference(result, expected, anyOrder, spell)].join(" ").trim();
  const plain = Number.isNaN(value)
    ? `NaN comes from doing arithmetic with undefined. ${NO_RETURN}`
    : wrongShape(result, expected);
  const advice = check.advice
    ? (plain ?? adviceFor(check, value))
    : ((await flaw(result)) ?? plain);
  return { fault: "wrong", fact, advice };
}

/** A line that has run this many times for each call is in a loop that does not end. */
const SPINNING = 1000;

function whereItSpins({ hits }: Attempt["view"], calls: number): string {
  const most = Math.max(...Object.values(hits));
  // The turn that was cut off has reached only some of the loop's lines.
  const [line, times] = Object.entries(hits).find(([, times]) => times >= most - 1) ?? [];
  return times && times > SPINNING * calls
    ? `Line ${line} has run ${count(times)} times. Does every way round its loop come nearer to the loop's end?`
    : "Does every loop end, and does every call get nearer to a base case?";
}

async function failureOf(check: Check, evidence: Evidence): Promise<Failure | undefined> {
  const { language, view, calls, began } = evidence;
  const { outcome } = view;
  const { budget } = check;
  if (overflowed(view)) {
    return {
      fault: "endless",
      fact: "The stack of calls overflowed.",
      advice: "Is there a base case, and does every call come nearer to it?",
      start: { to: "end" },
    };
  }
  if (outcome?.kind === "threw") {
    const [name] = textIn(check.call, language.id).replace(/^\[/, "").split("(");
    const isUnnamed = began && calls === 0 && outcome.message.includes(name);
    return isUnnamed
      ? {
          fault: "unnamed",
          fact: `There is no function named ${name}.`,
          advice: `The checks call \`${name}\`, so keep that name, outside any other function.`,
        }
      : {
          fault: "crashed",
          fact: failure(view, outcome),
          advice: adviceOn(outcome.message),
          start: { to: "end" },
        };
  }
  if (!began) {
    return {
      fault: outcome ? "crashed" : "unfinished",
      fact: `The program ${outcome ? "ended" : "was still running"} before the check's call.`,
      advice: "Take out the lines of your own that run outside any function.",
      start: { to: "step", step: 0 },
    };
  }
  const wrong = outcome?.kind === "returned" && (await inResult(check, outcome.value, evidence));
  if (wrong) return wrong;
  if (budget && calls > budget.calls) {
    const made = outcome ? "The answer is right, but it took" : "It was stopped after";
    return { fault: "over-budget", fact: `${made} ${count(calls)} calls.`, advice: budget.advice };
  }
  if (outcome) return undefined;
  return {
    fault: "unfinished",
    fact: `It had not finished after ${count(MOST_STEPS)} steps.`,
    advice: whereItSpins(view, calls),
  };
}

export async function judge(check: Check, evidence: Evidence): Promise<CheckResult> {
  const { calls, start, language } = evidence;
  const failed = await failureOf(check, evidence);
  if (!failed) {
    return { passed: true, fact: `Right, in ${plural(calls, ["call", "calls"])}.`, calls, start };
  }
  const advice = failed.advice && textIn(failed.advice, language.id);
  return { passed: false, calls, start, ...failed, advice };
}
