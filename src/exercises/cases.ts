import { preview, sameValue } from "../debugger/panels/values.ts";
import type { Value } from "../runtime/value.ts";

/** One input on which an exercise is checked. A `checks.ts` exports a list of these. */
export interface Case {
  /** An expression, run after the reader's code. */
  call: string;
  /** Completes "It should give …". */
  wanted: string;
  accepts(result: Value): boolean;
  /** The likely mistake behind a wrong result. */
  diagnose?(result: Value): string | undefined;
  /** The most calls that it may make, of any of the reader's functions. */
  budget?: { calls: number; advice: string };
}

export function exactly(call: string, expected: Value, diagnose?: Case["diagnose"]): Case {
  return {
    call,
    wanted: preview(expected, 100),
    accepts: (result) => sameValue(result, expected),
    diagnose,
  };
}

export function inAnyOrder(call: string, expected: Value[], diagnose?: Case["diagnose"]): Case {
  const spell = (list: Value[]): string[] => list.map((item) => preview(item, 1000)).sort();
  return {
    call,
    wanted: `${preview(expected, 100)}${expected.length > 1 ? ", in any order" : ""}`,
    accepts: (result) => Array.isArray(result) && sameValue(spell(result), spell(expected)),
    diagnose,
  };
}

/** A case whose result is a number, with the likely mistake on each side of it. */
export function counting(
  call: string,
  expected: number,
  mistakes: { zero?: string; low: string; high: string },
): Case {
  return exactly(call, expected, (result) => {
    if (typeof result !== "number") return "The result should be a number.";
    if (Number.isNaN(result)) {
      return "NaN comes from doing arithmetic with undefined. One path through your function probably has no `return`.";
    }
    if (result === 0 && mistakes.zero) return mistakes.zero;
    return result < expected ? mistakes.low : mistakes.high;
  });
}

/** A case that many results satisfy. `flaw` says what is wrong with one, if anything. */
export function satisfying(
  call: string,
  wanted: string,
  flaw: (result: Value) => string | undefined,
): Case {
  return { call, wanted, accepts: (result) => !flaw(result), diagnose: flaw };
}

export function within(calls: number, advice: string, check: Case): Case {
  return { ...check, budget: { calls, advice } };
}
