import type { LanguageId } from "./ids.ts";
import { javascript } from "./javascript/language.ts";
import type { Language, SourceFile } from "./language.ts";

export const LANGUAGES: Record<LanguageId, Language> = { javascript };

export const EXTENSIONS = Object.values(LANGUAGES).flatMap(({ extensions }) => extensions);

/** The language that a name's extension gives, if it has one of ours. */
export function languageNamed(name: string): Language | undefined {
  const lower = name.trim().toLowerCase();
  return Object.values(LANGUAGES).find(({ extensions }) =>
    extensions.some((end) => lower.endsWith(end)),
  );
}

/** The one place where a program's language is decided. */
export function languageOf({ name, source }: SourceFile): Language {
  const recognised = (): Language | undefined =>
    Object.values(LANGUAGES).find(({ recognise }) => recognise(source));
  return languageNamed(name) ?? recognised() ?? javascript;
}
