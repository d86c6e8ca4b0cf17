/*
 * The results that a waiting line already has, such as the first of `fib(n - 1) + fib(n - 2)`. No
 * variable holds them, but history does: between two calls of one line there is no stop, so the step
 * before a call's first is the return of the call before it, if there was one. A single step is
 * followed for free. After a jump, the starts of the calls are looked up one by one.
 */
import { type Evaluator, UNKNOWN } from "../../../languages/evaluate.ts";
import type { Expression } from "../../../languages/expression.ts";
import type { Moment, View } from "../../../runtime/moment.ts";
import type { Spell, Value, Variables } from "../../../runtime/value.ts";

export interface Returned {
  name: string;
  value: Value;
}

/** By a call's depth: what its caller's line had been given when it made that call. */
export type Results = Returned[][];

const MOST_KEPT = 5_000;
/** A loop inside one line, such as a comprehension, may make any number of calls. */
const MOST_RESULTS = 12;

export function returnedAt({ returning, stack: [{ name, stop }] }: Moment): Returned[] {
  return returning && !stop.yields ? [{ name, value: returning.value }] : [];
}

function advance(results: Results, { previous, depth, counters }: View): Results {
  const begun = counters.calls - (previous?.counters.calls ?? 0);
  if (!previous || begun <= 0) return results;
  const first = depth - begun + 1;
  const next = results.slice(0, first);
  if (previous.depth === first)
    next[first] = [...(results[first] ?? []), ...returnedAt(previous)].slice(0, MOST_RESULTS);
  return next;
}

export class PartialResults {
  readonly #byStep = new Map<number, Results>();

  #keep(step: number, results: Results): Results {
    if (this.#byStep.size >= MOST_KEPT) this.#byStep.clear();
    this.#byStep.set(step, results);
    return results;
  }

  /** The results at a step, if they follow from those of a step beside it. */
  known(view: View): Results | undefined {
    const { step, previous, returning } = view;
    const earlier = previous && this.#byStep.get(step - 1);
    const later = returning ? undefined : this.#byStep.get(step + 1);
    const results =
      step === 0 ? [] : (this.#byStep.get(step) ?? (earlier ? advance(earlier, view) : later));
    return results && this.#keep(step, results);
  }

  /** `startOf` gives the first step of the innermost call at a step. */
  async find(step: number, startOf: (step: number) => Promise<View>): Promise<Results> {
    const start = await startOf(step);
    const results = this.known(start) ?? advance(await this.find(start.step - 1, startOf), start);
    return this.#keep(step, this.#keep(start.step, results));
  }
}

/**
 * An expression with results in place of its first calls, taken in the order in which they run. Each
 * becomes a name in `scope`, which is what `evaluator` reads.
 */
export function withResults(
  whole: Expression,
  results: Returned[],
  { scope, evaluator, spell }: { scope: Variables; evaluator: Evaluator; spell: Spell },
): Expression {
  let left = results;
  function settle(expression: Expression): Expression {
    if (left.length === 0) return expression;
    switch (expression.kind) {
      case "group":
        return { ...expression, inner: settle(expression.inner) };
      case "unary":
        return { ...expression, operand: settle(expression.operand) };
      case "list":
        return { ...expression, items: expression.items.map(settle) };
      case "binary": {
        const first = settle(expression.left);
        const skipsOn = { "||": true, or: true, "&&": false, and: false }[expression.op];
        // Where it cannot be told whether the right side ran, no later result can be placed.
        if (skipsOn !== undefined && evaluator.value(first) === UNKNOWN) left = [];
        const isSkipped = skipsOn !== undefined && evaluator.truth(first) !== !skipsOn;
        return {
          ...expression,
          left: first,
          right: isSkipped ? expression.right : settle(expression.right),
        };
      }
      case "call": {
        const call = { ...expression, args: expression.args.map(settle) };
        if (left[0]?.name !== expression.callee.text.split(".").at(-1)) return call;
        const [{ value }, ...rest] = left;
        const name = `result ${rest.length}`;
        scope[name] = value;
        left = rest;
        return { kind: "name", name, text: spell(value, 16) };
      }
      default:
        return expression;
    }
  }
  const settled = settle(whole);
  return left.length === 0 ? settled : whole;
}
