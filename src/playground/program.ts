import { type Compiled, compile } from "../compiler/compile.ts";
import type { Listing } from "../debugger/puzzle.ts";
import { listingOf } from "./editor/syntax.ts";
import { withMarks } from "./reading/marks.ts";
import { type Uncalled, uncalled } from "./reading/uncalled.ts";
import { checkSize, sizeOf } from "./source.ts";

export interface Program {
  compiled: Compiled;
  listing: Listing;
}

/** Compiles without running anything. Throws a sentence, with a `line` where there is one. */
export function prepare(source: string, name = ""): Program {
  checkSize(sizeOf(source), "This code");
  if (!source.trim()) throw new Error("There is no code yet. Type some, or choose an example.");
  const compiled = compile(withMarks(source), /\.[cm]?ts$/i.test(name) ? "typescript" : undefined);
  return { compiled, listing: listingOf(source, compiled.info) };
}

/** The function to ask for a call of. A refusal comes first, so this throws as `prepare` does. */
export function missingCall(source: string): Uncalled | undefined {
  checkSize(sizeOf(source), "This code");
  const found = uncalled(source);
  if (found) compile(source);
  return found;
}
