/** What can be said of the line on which a call stands, from its text and the values in scope. */
import { brief, isContainer } from "../../explain/values.ts";
import { Evaluator, UNKNOWN } from "../../languages/evaluate.ts";
import { type Expression, testOn, valueOn } from "../../languages/expression.ts";
import { bodyOf, calls, wholeLine } from "../../languages/lines.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import type { Stop } from "../../runtime/program.ts";
import type { Variables } from "../../runtime/value.ts";
import { loopOf } from "./cursor.ts";
import { type Subject, scopeOf } from "./subject.ts";

const EITHER = ["||", "or"];
const BOTH = ["&&", "and"];
const LONGEST = 48;

/** An expression with values in place of its names. At the top, the operator stays. */
export function filled(
  expression: Expression,
  evaluator: Evaluator,
  subject: Subject,
  isTop = true,
): string {
  const inner = (part: Expression, keeps = false): string =>
    filled(part, evaluator, subject, keeps);
  const value = evaluator.value(expression);
  if (!isTop && value !== UNKNOWN && !["list", "literal"].includes(expression.kind))
    return isContainer(value) ? expression.text : subject.spell(value, 12);
  switch (expression.kind) {
    case "binary": {
      const isChain =
        expression.left.kind === "binary" &&
        /^[<>]/.test(expression.left.op) &&
        /^[<>]/.test(expression.op);
      return `${inner(expression.left, isChain)} ${expression.op} ${inner(expression.right)}`;
    }
    case "unary":
      return `${expression.op}${expression.op === "not" ? " " : ""}${inner(expression.operand, true)}`;
    case "group":
      return `(${inner(expression.inner, isTop)})`;
    case "call":
      return `${expression.callee.text}(${expression.args.map((arg) => inner(arg)).join(", ")})`;
    case "index":
      return `${inner(expression.object, true)}[${inner(expression.key)}]`;
    case "slice":
      return expression.ends.map((end) => (end ? inner(end) : "")).join(":");
    case "list":
      return `${expression.text[0]}${expression.items.map((item) => inner(item)).join(", ")}${expression.text.match(/,?.$/)}`;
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

/** Where the innermost call was a step ago, unless it has only just begun. */
export function lastStop({ previous, depth, counters }: View): Stop | undefined {
  return previous?.counters.calls === counters.calls
    ? previous.stack[previous.depth - depth]?.stop
    : undefined;
}

/** How the test that is about to run will come out, if that can be known without running it. */
export function verdictOf(subject: Subject, view: View): Verdict | undefined {
  const [frame] = view.stack;
  if (!frame || frame.stop.kind === "return") return undefined;
  const code = wholeLine(subject.lines, frame.stop.line);
  const isLoop = /^\s*(for|while)\b/.test(code);
  const isLater = lastStop(view)?.line === frame.stop.line || (view.step > 0 && !view.previous);
  if (isLoop ? frame.stop.kind !== "test" : isLater) return undefined;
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

/** A test that could not be foreseen, such as a call of a helper, once the run has gone one way. */
export function pastTest(subject: Subject, view: View, before: Moment): string | undefined {
  const { line } = before.stack[0].stop;
  const code = subject.lines[line - 1] ?? "";
  const test = /^\s*if\b.*[{:]$/.test(code) ? testOn(code) : undefined;
  const evaluator = new Evaluator(scopeOf(before), subject.listing.language);
  if (!test || evaluator.truth(test) !== undefined) return undefined;
  const skipped = view.stack[0].stop.line - line;
  const holds = skipped > 0 && skipped <= bodyOf(subject.lines, line).length;
  return `${filled(test, evaluator, subject)} was ${holds}. `;
}

/** The variables that still have the values which they had when a frame's line began. */
function steadyScope(subject: Subject, { stack, outer }: Moment, index: number): Variables {
  const { name, variables } = stack[index];
  const inputs = Object.entries(name === stack[0].name ? outer : {}).filter(
    ([place, value]) =>
      isContainer(value) && ![...subject.answers, ...subject.memos].includes(place),
  );
  return Object.fromEntries(
    [...inputs, ...Object.entries(variables)].filter(([place]) => !subject.changed.includes(place)),
  );
}

/** An expression as far as its first call of `name`, such as `max(3, go(2), …)`. */
function upToCall(text: string, name: string): string | undefined {
  const [head] =
    new RegExp(`^.*?${name.replaceAll("$", ".")}\\([^()]*\\)(,| \\S+) `).exec(text) ?? [];
  const open = head ? head.split("(").length - head.split(")").length : 0;
  return head && head.length < LONGEST ? `${head}…${")".repeat(Math.max(open, 0))}` : undefined;
}

/** The expression in which a call waits for another, such as `3 + sum(2)`. */
export function waitingIn(subject: Subject, moment: Moment, index: number): string | undefined {
  const [frame, callee] = [moment.stack[index], moment.stack[index - 1]];
  const written = valueOn(wholeLine(subject.lines, frame.stop.line));
  if (!callee || !written || !calls(written.text, callee.name)) return undefined;
  const scope = steadyScope(subject, moment, index);
  const expression = subject.detail?.settle(subject, moment, index, written, scope) ?? written;
  const isBare = written.kind === "call" && calls(`${written.callee.text}(`, callee.name);
  if (isBare && expression === written) return undefined;
  const inner = expression.kind === "group" ? expression.inner : expression;
  const text = filled(inner, new Evaluator(scope, subject.listing.language), subject);
  return text.length <= LONGEST ? text : upToCall(text, callee.name);
}

/** The working of the number or string that a call is returning, such as `3 + 2`. */
export function workingOf(subject: Subject, view: View): string | undefined {
  const code = wholeLine(subject.lines, view.stack[0].stop.line);
  const written = /^\s*return\b/.test(code) ? valueOn(code) : undefined;
  const value = view.returning?.value;
  if (!written || (typeof value !== "number" && typeof value !== "string")) return undefined;
  const scope = scopeOf(view);
  const expression = subject.detail?.settle(subject, view, 0, written, scope) ?? written;
  const evaluator = new Evaluator(scope, subject.listing.language);
  const isWorking =
    expression.kind === "binary" || (expression.kind === "call" && expression.args.length > 1);
  return isWorking && evaluator.value(expression) === value
    ? filled(expression, evaluator, subject)
    : undefined;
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
