/** An exercise while it is being written: it may be incomplete, and has no expected results yet. */
import * as v from "valibot";
import { CHECK_ENTRIES, type Exercise, ExerciseSchema } from "../../exercises/schema.ts";
import { readStored, writeStored } from "../../exercises/stored.ts";
import { LANGUAGE_IDS, type LanguageId } from "../../languages/ids.ts";
import type { Code } from "../../playground/code.ts";

const { expected: _, given: __, ...entries } = CHECK_ENTRIES;

const PlannedSchema = v.object({
  ...entries,
  /** Any result will do that the checker accepts. */
  byChecker: v.optional(v.boolean()),
  /** JSON, as it was typed. */
  given: v.optional(v.string()),
});
export type Planned = v.InferOutput<typeof PlannedSchema>;

const PlanSchema = v.object({
  ...ExerciseSchema.entries,
  title: v.string(),
  /** Those that it is set in. The code of any other is kept, in case it is wanted again. */
  languages: v.pipe(v.array(v.picklist(LANGUAGE_IDS)), v.minLength(1)),
  checks: v.array(PlannedSchema),
});
export type Plan = v.InferOutput<typeof PlanSchema>;

export function emptyPlan(language: LanguageId): Plan {
  const code = { [language]: { starter: "", solution: "" } };
  return { title: "", task: "", hints: [], languages: [language], code, checks: [{ call: "" }] };
}

export function planOf({ title, task, hints, code, checks, checker }: Exercise): Plan {
  return {
    ...{ title, task, hints, code, checker },
    languages: LANGUAGE_IDS.filter((id) => code[id]),
    checks: checks.map(({ expected, given, ...check }) => ({
      ...check,
      byChecker: expected === undefined || undefined,
      given: JSON.stringify(given),
    })),
  };
}

/** A plan is saved as the source of a draft, and so gets all that drafts have: copies, backups, undeleting. */
export function asDraft(plan: Plan): Code {
  return { name: plan.title, source: writeStored("plan", plan) };
}

/** Throws a sentence if the draft cannot be read. */
export function fromDraft({ name, source }: Code): Plan {
  return readStored("plan", PlanSchema, source, `“${name}”`);
}
