/** What the statement that is about to run will do, with the values that it will do it with. */
import { isContainer } from "../../../explain/values.ts";
import { Evaluator, UNKNOWN } from "../../../languages/evaluate.ts";
import { type Expression, testOn } from "../../../languages/expression.ts";
import { wholeLine } from "../../../languages/lines.ts";
import { afterHead, copied, readStatement, type Statement } from "../../../languages/statement.ts";
import type { View } from "../../../runtime/moment.ts";
import { filled, lastStop } from "../line.ts";
import { type Subject, scopeOf } from "../subject.ts";

const LONGEST = 80;
const ROOM = 30;

/** The part of its line that the current stop stands before: `if (c) act();` has two. */
function codeAt({ lines }: Subject, view: View): string {
  const [{ stop }] = view.stack;
  const last = lastStop(view);
  const code = wholeLine(lines, stop.line).trim();
  if (last?.line !== stop.line) return code;
  const isLoop = /^(for|while)\b/.test(code);
  const body = isLoop ? (afterHead(code) ?? "") : code;
  const isPastTest = !isLoop || last.kind !== "test";
  return (isPastTest ? afterHead(body) : body) ?? "";
}

function inWords(statement: Statement, evaluator: Evaluator, subject: Subject): string {
  const { spell } = subject;
  const withValues = (expression: Expression): string => filled(expression, evaluator, subject);
  const isHeld = ({ kind }: Expression): boolean => kind === "name" || kind === "field";
  /** A value if it is known, and otherwise as much of it as is. */
  function amount(expression: Expression): string {
    const value = evaluator.value(expression);
    const isSpelt =
      value !== UNKNOWN &&
      expression.kind !== "list" &&
      !(isContainer(value) && isHeld(expression));
    if (isSpelt) return spell(value, ROOM);
    const original = copied(expression);
    return original ? `a copy of ${original.text}` : withValues(expression);
  }
  const isAlias = (expression: Expression): boolean => {
    const value = evaluator.value(expression);
    return isHeld(expression) && Array.isArray(value);
  };

  switch (statement.kind) {
    case "swap": {
      const [a, b] = statement.items.map(withValues);
      return a === b
        ? `swaps ${a} with itself`
        : `swaps ${a} and ${b}, which hold ${statement.items.map(amount).join(" and ")}`;
    }
    case "assign": {
      const { target, op, value, declared } = statement;
      const place = declared || target.kind === "list" ? target.text : withValues(target);
      if (op === "+") return `adds ${amount(value)} to ${place}`;
      if (op === "-") return `takes ${amount(value)} from ${place}`;
      if (op)
        return `sets ${place} to ${amount({ kind: "binary", op, left: target, right: value, text: "" })}`;
      return isAlias(value) && target.kind !== "list"
        ? `makes ${place} another name for ${value.text}`
        : `sets ${place} to ${amount(value)}`;
    }
    case "add": {
      const { item, from } = statement;
      return `adds ${isAlias(item) ? `${item.text} itself` : amount(item)} to ${withValues(from)}`;
    }
    case "remove":
      return `takes ${amount(statement.item)} out of ${withValues(statement.from)}`;
    case "pop": {
      const list = evaluator.value(statement.from);
      const last = Array.isArray(list) ? list.slice(-1) : undefined;
      return last?.length
        ? `takes ${spell(last[0], ROOM)} off the end of ${withValues(statement.from)}`
        : `calls ${withValues(statement.from)}.pop()`;
    }
    case "print":
      return `prints ${statement.items.map(amount).join(", ") || "an empty line"}`;
    case "call":
      return `calls ${withValues(statement.value)}`;
    case "return":
      return `works out ${withValues(statement.value)}, to return it`;
    case "delegate":
      return `passes on all that ${withValues(statement.value)} yields`;
    case "delete":
      return `deletes ${withValues(statement.value)}`;
    case "define":
      return `defines ${statement.name}`;
    case "continue":
      return "skips to the loop’s next turn";
    case "break":
      return "leaves the loop";
  }
}

export function actionOf(subject: Subject, view: View): string | undefined {
  if (!view.previous) return undefined;
  const code = codeAt(subject, view);
  const evaluator = new Evaluator(scopeOf(view), subject.listing.language);
  const test = /^(\} *)?(else +)?(if|elif)\b/.test(code) ? testOn(code) : undefined;
  const statement = test ? undefined : readStatement(code);
  const words = test
    ? `tests ${filled(test, evaluator, subject)}`
    : statement && inWords(statement, evaluator, subject);
  return words && words.length <= LONGEST ? `Line ${view.stack[0].stop.line} ${words}.` : undefined;
}
