/** An exercise is plain data, the same in the course's content collection and in a teacher's link. */
import * as v from "valibot";
import { LANGUAGE_IDS, type LanguageId } from "../languages/ids.ts";
import type { Json } from "../runtime/json.ts";

export const KINDS = {
  complete: "Complete it",
  fix: "Fix the bug",
  budget: "Beat the budget",
  puzzle: "New puzzle",
};

const languageId = v.picklist(LANGUAGE_IDS);

function nestsWithin(data: unknown, depth: number): boolean {
  if (typeof data !== "object" || data === null) return true;
  return depth > 0 && Object.values(data).every((item) => nestsWithin(item, depth - 1));
}

export const JsonSchema = v.custom<Json>((data) => data !== undefined && nestsWithin(data, 40));

/** One text for every language, or one for each. */
const Text = v.union([v.string(), v.record(languageId, v.string())]);
export type Text = v.InferOutput<typeof Text>;

export function textIn(text: Text, language: LanguageId): string {
  return typeof text === "string" ? text : (text[language] ?? Object.values(text)[0] ?? "");
}

export const CHECK_ENTRIES = {
  /** An expression, run after the reader's code. */
  call: Text,
  /** Its right result. Without one, the exercise's checker decides. */
  expected: v.optional(JsonSchema),
  /** The result is a list whose order does not matter. */
  anyOrder: v.optional(v.boolean()),
  /** Completes "It should give …", where there is no one right result. */
  wanted: v.optional(v.string()),
  /** Whatever else the checker needs to know. */
  given: v.optional(JsonSchema),
  /** The likely mistake behind a wrong result, or behind a number on each side of the right one. */
  advice: v.optional(
    v.union([Text, v.strictObject({ low: Text, high: Text, zero: v.optional(Text) })]),
  ),
  /** The most calls that it may make, of any of the reader's functions. */
  budget: v.optional(
    v.strictObject({ calls: v.pipe(v.number(), v.integer()), advice: v.optional(Text) }),
  ),
  /** For marking only: students never get it. */
  keptBack: v.optional(v.boolean()),
};

const CheckSchema = v.pipe(
  v.strictObject(CHECK_ENTRIES),
  v.check(
    ({ expected, wanted }) => expected !== undefined || wanted !== undefined,
    "A check needs expected or wanted.",
  ),
);
export type Check = v.InferOutput<typeof CheckSchema>;

export const ExerciseSchema = v.object({
  title: v.string(),
  /** Markdown. */
  task: Text,
  hints: v.optional(v.array(Text), []),
  code: v.pipe(
    v.record(languageId, v.object({ starter: v.string(), solution: v.optional(v.string()) })),
    v.minEntries(1),
  ),
  checks: v.pipe(
    v.array(CheckSchema),
    v.someItem(({ keptBack }) => !keptBack, "Students need at least one check."),
  ),
  /** JavaScript that defines `flaw(result, check)`: what is wrong with a result, if anything. */
  checker: v.optional(v.string()),
});
export type Exercise = v.InferOutput<typeof ExerciseSchema>;

/** An exercise with a place in the course. */
export const CourseExerciseSchema = v.object({
  ...ExerciseSchema.entries,
  task: v.string(),
  summary: v.string(),
  /** The chapter's slug, such as `the-way-back`. */
  chapter: v.string(),
  /** Among the exercises of its chapter. */
  order: v.optional(v.number(), 1),
  kind: v.picklist(["complete", "fix", "budget", "puzzle"]),
});
export type CourseExercise = v.InferOutput<typeof CourseExerciseSchema>;
