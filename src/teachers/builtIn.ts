import * as v from "valibot";
import { exercises } from "../exercises/course.ts";
import { prose } from "../exercises/inBothLanguages.ts";
import { ExerciseSchema } from "../exercises/schema.ts";
import type { BuiltIn } from "./ExercisePicker.tsx";

/** For build time only. */
export async function builtInExercises(): Promise<BuiltIn> {
  const all = await exercises();
  return Object.fromEntries(
    all.map(({ slug, entry }) => [
      slug,
      v.parse(ExerciseSchema, { ...entry.data, task: prose(entry.data.task) }),
    ]),
  );
}
