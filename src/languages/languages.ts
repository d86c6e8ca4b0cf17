import type { LanguageId } from "./ids.ts";
import { javascript } from "./javascript/language.ts";
import type { Language, SourceFile } from "./language.ts";
import { python } from "./python/language.ts";

export const LANGUAGES: Record<LanguageId, Language> = { javascript, python };

export const EXTENSIONS = Object.values(LANGUAGES).flatMap(({ extensions }) => extensions);

/** The language that a name's extension gives, if it has one of ours. */
export function languageNamed(name: string): Language | undefined {
  const lower = name.trim().toLowerCase();
  return Object.values(LANGUAGES).find(({ extensions }) =>
    extensions.some((end) => lower.endsWith(end)),
  );
}

/** The language that a text reads as. Python's test weighs the signs of both, so it is first. */
export function languageRecognised(source: string): Language | undefined {
  return [python, javascript].find(({ recognise }) => recognise(source));
}

/** The one place where a program's language is decided. */
export function languageOf({ name, source, language }: SourceFile): Language {
  if (language) return LANGUAGES[language];
  return languageNamed(name) ?? languageRecognised(source) ?? javascript;
}
