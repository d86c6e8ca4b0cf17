import { LANGUAGE_IDS } from "../languages/ids.ts";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { useLanguage } from "../languages/useLanguage.ts";
import type { Exercise } from "./schema.ts";

/** The reader's language, unless the exercise is set only in another. */
export function useExerciseLanguage(exercise: Exercise | undefined): Language {
  const chosen = useLanguage();
  return LANGUAGES[[chosen, ...LANGUAGE_IDS].find((id) => exercise?.code[id]) ?? chosen];
}
