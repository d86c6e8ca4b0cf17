import type { Choice } from "../../debugger/puzzle.ts";
import { brief } from "../../explain/values.ts";
import { Evaluator, membersOf, UNKNOWN } from "../../languages/evaluate.ts";
import { readExpression } from "../../languages/expression.ts";
import { bodyOf, calls, indicesOf, isName, type Loop, loopsAround } from "../../languages/lines.ts";
import type { Moment, View } from "../../runtime/moment.ts";
import { sameValue, type Value, type Variables } from "../../runtime/value.ts";
import { isSearch, type Subject, scopeOf } from "./subject.ts";

const MOST_CHOICES = 12;

function valuesOf(loop: Loop, scope: Variables, subject: Subject): Value[] | undefined {
  const evaluate = (code: string, extra: Variables = {}): Value | typeof UNKNOWN => {
    const expression = readExpression(code);
    return expression
      ? new Evaluator({ ...scope, ...extra }, subject.listing.language).value(expression)
      : UNKNOWN;
  };
  if ("over" in loop)
    return subject.changed.includes(loop.over) ? undefined : membersOf(evaluate(loop.over));
  const from = evaluate(loop.from);
  const readsChanged =
    subject.changed.some((place) => loop.test.includes(`${place}.length`)) &&
    subject.lines.some((code) => code.includes("splice"));
  if (typeof from !== "number" || loop.by === 0 || readsChanged) return undefined;
  const values: number[] = [];
  for (let value = from; values.length <= MOST_CHOICES; value += loop.by) {
    const holds = evaluate(loop.test, { [loop.variable]: value });
    if (holds === UNKNOWN) return undefined;
    if (!holds) break;
    values.push(value);
  }
  return values;
}

export function loopOf(subject: Subject, { stack }: Moment, index: number): Loop | undefined {
  const frame = stack[index];
  if (!isSearch(subject, frame) || frame.stop.kind === "return") return undefined;
  const recurses = ({ line }: Loop): boolean =>
    [subject.lines[line - 1], ...bodyOf(subject.lines, line)].some((code) =>
      subject.search.some((name) => calls(code, name)),
    );
  return loopsAround(subject.lines, frame.stop.line).find(recurses);
}

/** A call's cursor: the choices of the loop in which it recurses. */
export function choicesOf(subject: Subject, moment: View, index: number): Choice[] {
  const loop = loopOf(subject, moment, index);
  if (!loop) return [];
  const { stop } = moment.stack[index];
  const isBetween = stop.kind === "test" && stop.line === loop.line && index === 0;
  // Between two turns, the variable of a loop over a list is gone, or is left from another time.
  const earlier =
    isBetween && "over" in loop
      ? moment.previous?.stack[moment.previous.depth - moment.depth]
      : undefined;
  const isFirst = earlier
    ? earlier.stop.line < loop.line
    : moment.previous !== undefined && moment.previous.depth < moment.depth;
  const callee = moment.stack[index - 1];
  const scope = {
    ...earlier?.variables,
    ...scopeOf(moment, index),
    ...(callee && !isName(callee.name) && callee.variables),
  };
  const values = valuesOf(loop, scope, subject);
  if (!values || values.length > MOST_CHOICES) return [];
  const names = loop.variable.match(/[\p{ID_Continue}$]+/gu) ?? [];
  const isCurrent = (value: Value): boolean =>
    isName(loop.variable)
      ? sameValue(value, scope[loop.variable])
      : sameValue(
          membersOf(value),
          names.map((name) => scope[name]),
        );
  const at = values.findIndex(isCurrent);
  // With a value twice, its place in the loop cannot be told.
  if (at !== values.findLastIndex(isCurrent)) return [];
  const isSpent = "from" in loop && Object.hasOwn(scope, loop.variable);
  const next =
    "over" in loop && isBetween && isFirst
      ? 0
      : at < 0
        ? isSpent
          ? values.length
          : -1
        : at + Number("over" in loop && isBetween);
  if (next < 0) return [];

  const body = bodyOf(subject.lines, loop.line);
  const isCounter = "from" in loop || loop.over.startsWith("range");
  const list = Object.keys(scope).find(
    (name) =>
      isCounter &&
      !subject.changed.includes(name) &&
      subject.board === null &&
      body.some(
        (code) =>
          /push|append|\+/.test(code) &&
          indicesOf(code, name).some((indices) => `${indices}` === loop.variable),
      ),
  );
  const items = list === undefined ? undefined : membersOf(scope[list]);
  return values.map((value, position) => ({
    label: brief(
      items?.[Number(value)] ??
        (loop.variable.includes(",") && "over" in loop && loop.over.startsWith("enumerate")
          ? membersOf(value)?.[1]
          : value),
      7,
    ).replace(" ", ","),
    state: position < next ? "explored" : position === next && !isBetween ? "trying" : "waiting",
  }));
}
