/** What can be said of the line on which a call stands, from its text and the values in scope. */
import { brief, isContainer } from "../../explain/values.ts";
import { Evaluator, UNKNOWN } from "../../languages/evaluate.ts";
import { type Expression, testOn, valueOn } from "../../languages/expression.ts";
import { calls } from "../../languages/lines.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import { loopOf } from "./cursor.ts";
import { type Subject, scopeOf } from "./subject.ts";

const SIGNS: Record<string, string> = { "<=": "≤", ">=": "≥" };
const EITHER = ["||", "or"];
const BOTH = ["&&", "and"];
const LONGEST = 48;

/** An expression with values in place of its names. At the top, the operator stays. */
function filled(
  expression: Expression,
  evaluator: Evaluator,
  subject: Subject,
  isTop = true,
): string {
  const inner = (part: Expression, keeps = false): string =>
    filled(part, evaluator, subject, keeps);
  const value = evaluator.value(expression);
  if (!isTop && value !== UNKNOWN)
    return isContainer(value) && expression.kind !== "list"
      ? expression.text
      : subject.spell(value, 12);
  switch (expression.kind) {
    case "binary": {
      const isChain =
        expression.left.kind === "binary" &&
        /^[<>]/.test(expression.left.op) &&
        /^[<>]/.test(expression.op);
      return `${inner(expression.left, isChain)} ${SIGNS[expression.op] ?? expression.op} ${inner(expression.right)}`;
    }
    case "unary":
      return `${expression.op}${expression.op === "not" ? " " : ""}${inner(expression.operand, true)}`;
    case "group":
      return `(${inner(expression.inner, isTop)})`;
    case "call":
      return `${expression.callee.text}(${expression.args.map((arg) => inner(arg)).join(", ")})`;
    case "index":
      return `${inner(expression.object, true)}[${inner(expression.key)}]`;
    default:
      return expression.text;
  }
}

/** The clause of `a || b || c` or `a && b` that settles it, or the whole if it takes all of them. */
function settling(test: Expression, evaluator: Evaluator): Expression {
  if (test.kind === "group") return settling(test.inner, evaluator);
  if (test.kind !== "binary" || ![...EITHER, ...BOTH].includes(test.op)) return test;
  const settles = EITHER.includes(test.op);
  if (evaluator.truth(test) !== settles) return test;
  return settling(evaluator.truth(test.left) === settles ? test.left : test.right, evaluator);
}

export interface Verdict {
  holds: boolean;
  /** The clause that settles it, as written and with its values. Absent when no one clause does. */
  clause?: { code: string; values: string };
}

/** How the test that is about to run will come out, if that can be known without running it. */
export function verdictOf(subject: Subject, view: View): Verdict | undefined {
  const [frame] = view.stack;
  if (!frame || frame.stop.kind === "return") return undefined;
  const code = subject.lines[frame.stop.line - 1] ?? "";
  const isLoop = /^\s*(for|while)\b/.test(code);
  const { previous } = view;
  const isLater = previous?.depth === view.depth && previous.stack[0].stop.line === frame.stop.line;
  if (
    isLoop
      ? frame.stop.kind !== "test"
      : isLater ||
        (view.step > 0 && !previous) ||
        (previous &&
          previous.depth > view.depth &&
          previous.stack[previous.depth - view.depth]?.stop.line === frame.stop.line)
  )
    return undefined;
  const test = testOn(code);
  const evaluator = new Evaluator(scopeOf(view), subject.listing.language);
  const holds = test && evaluator.truth(test);
  if (!test || holds === undefined) return undefined;
  const clause = settling(test, evaluator);
  const isWhole = clause.kind === "binary" && [...EITHER, ...BOTH].includes(clause.op);
  const values = filled(clause, evaluator, subject);
  return {
    holds,
    clause: isWhole || values.length > LONGEST ? undefined : { code: clause.text, values },
  };
}

/** The expression in which a call waits for another, such as `3 + sum(2)`. */
export function waitingIn(subject: Subject, moment: Moment, index: number): string | undefined {
  const [frame, callee] = [moment.stack[index], moment.stack[index - 1]];
  const code = subject.lines[frame.stop.line - 1] ?? "";
  const expression = callee && calls(code, callee.name) ? valueOn(code) : undefined;
  if (
    !expression ||
    (expression.kind === "call" && calls(`${expression.callee.text}(`, callee.name))
  )
    return undefined;
  // What is changed in place no longer has the value that it had when the line began.
  const steady = Object.entries(frame.variables).filter(
    ([name]) => !subject.changed.includes(name),
  );
  const text = filled(
    expression,
    new Evaluator(Object.fromEntries(steady), subject.listing.language),
    subject,
  );
  return text.length <= LONGEST ? text : undefined;
}

/** The live value at the end of a call's line. */
export function noteOf(subject: Subject, view: View, index: number): string | undefined {
  const frame = view.stack[index];
  if (!frame || view.outcome) return undefined;
  if (index > 0) {
    const loop = loopOf(subject, view, index);
    const cursor =
      loop && Object.hasOwn(frame.variables, loop.variable)
        ? `${loop.variable} = ${brief(frame.variables[loop.variable], 12, true)}`
        : undefined;
    return waitingIn(subject, view, index) ?? cursor;
  }
  const value = view.returning?.value;
  if (value !== undefined && value !== null)
    return `${frame.stop.yields ? "yields" : "returns"} ${subject.spell(value, 20)}`;
  const verdict = verdictOf(subject, view);
  if (!verdict) return undefined;
  const truth = subject.spell(verdict.holds);
  return verdict.clause ? `${verdict.clause.values} is ${truth}` : truth;
}
