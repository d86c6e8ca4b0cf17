import { foreignLanguage } from "./foreign.ts";
import type { Language, Prepared, SourceFile } from "./language.ts";
import { languageOf } from "./languages.ts";
import { insideFences, unwrapped } from "./pasted.ts";
import { Refusal } from "./refusal.ts";
import { checkSize, sizeOf, tidy } from "./source.ts";

export interface Program {
  language: Language;
  /** The text that runs: the reader's, line for line, less what only wrapped it. */
  source: string;
  prepared: Prepared;
}

async function prepareExactly(file: SourceFile): Promise<Program> {
  const language = languageOf(file);
  return { language, source: file.source, prepared: await language.prepare(file) };
}

/** Readies text as people paste or save it, and runs none of it. Throws a `Refusal`. */
export async function prepare(file: SourceFile): Promise<Program> {
  checkSize(sizeOf(file.source), "This code");
  const whole = tidy(file.source);
  const inside = insideFences(whole);
  const source = unwrapped(whole);
  try {
    return await prepareExactly({ ...file, source });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (source !== inside) return prepare({ ...file, source: inside });
    // Code that is copied from a web page is often indented with no-break spaces.
    if (source.includes("\u00a0"))
      return prepare({ ...file, source: source.replaceAll("\u00a0", " ") });
    throw foreignLanguage(source, languageOf({ ...file, source })) ?? error;
  }
}
