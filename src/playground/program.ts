import type { Listing } from "../debugger/puzzle.ts";
import { foreignLanguage } from "../languages/foreign.ts";
import { type Compiled, compile } from "../languages/javascript/compiler/compile.ts";
import { withMarks } from "../languages/javascript/reading/marks.ts";
import { type Uncalled, uncalled } from "../languages/javascript/reading/uncalled.ts";
import { listingOf } from "./editor/syntax.ts";
import { checkSize, sizeOf } from "./source.ts";

export interface Program {
  compiled: Compiled;
  listing: Listing;
}

function compileOrExplain(source: string, name: string): Compiled {
  try {
    return compile(withMarks(source), /\.[cm]?ts$/i.test(name) ? "typescript" : undefined);
  } catch (error) {
    const language = foreignLanguage(source);
    if (!language) throw error;
    throw new Error(`This looks like ${language}. Only JavaScript and TypeScript run here.`);
  }
}

/** Compiles without running anything. Throws a sentence, with a `line` where there is one. */
export function prepare(source: string, name = ""): Program {
  checkSize(sizeOf(source), "This code");
  if (!source.trim()) throw new Error("There is no code yet. Type some, or choose an example.");
  const compiled = compileOrExplain(source, name);
  return { compiled, listing: listingOf(source, compiled.info) };
}

/** The function to ask for a call of. A refusal comes first, so this throws as `prepare` does. */
export function missingCall(source: string): Uncalled | undefined {
  checkSize(sizeOf(source), "This code");
  const found = uncalled(source);
  if (found) prepare(source);
  return found;
}
