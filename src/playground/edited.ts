import { languageOf, languageRecognised } from "../languages/languages.ts";
import type { Code } from "./code.ts";
import { nameAfter } from "./drafts/naming.ts";

/**
 * What changes when the reader types or pastes. The language changes only when the text comes to
 * read as another, so one that the reader has chosen, or began in, holds while they write.
 */
export function edited(code: Code, source: string): Partial<Code> {
  const now = languageRecognised(source);
  const hasTurned = now && now !== languageRecognised(code.source);
  const { id: language } = hasTurned ? now : languageOf(code);
  return { source, language, name: code.from ? code.name : nameAfter(code, source) };
}
