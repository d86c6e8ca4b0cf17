/** The course's exercises quote code in JavaScript, and write out the Python only where it differs by more than spelling. */
import { pythonPhrase } from "../languages/phrase.ts";
import type { Check, CourseExercise, Text } from "./schema.ts";

function paired(text: Text, translate: (javascript: string) => string): Text {
  if (typeof text !== "string") return text;
  const python = translate(text);
  return python === text ? text : { javascript: text, python };
}

export function prose(text: Text): Text {
  return paired(text, (words) =>
    words.replace(/`(.+?)`/g, (_, code) => `\`${pythonPhrase(code)}\``),
  );
}

function adviceOf({ advice }: Check): Check["advice"] {
  if (typeof advice !== "object" || !("low" in advice)) return advice && prose(advice);
  const { low, high, zero } = advice;
  return { low: prose(low), high: prose(high), zero: zero && prose(zero) };
}

export function inBothLanguages(exercise: CourseExercise): CourseExercise {
  return {
    ...exercise,
    hints: exercise.hints.map(prose),
    checks: exercise.checks.map((check) => ({
      ...check,
      call: paired(check.call, pythonPhrase),
      advice: adviceOf(check),
      budget: check.budget && {
        ...check.budget,
        advice: check.budget.advice && prose(check.budget.advice),
      },
    })),
  };
}
