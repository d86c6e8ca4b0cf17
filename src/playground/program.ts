import { highlight } from "../languages/highlight.ts";
import type { SourceFile, Uncalled } from "../languages/language.ts";
import type { Listing } from "../languages/listing.ts";
import { type Program, prepare } from "../languages/prepare.ts";

/** Readies code for the debugger, and runs none of it. Throws a sentence, with a `line` where there is one. */
export async function prepareWithListing(
  file: SourceFile,
): Promise<Program & { listing: Listing }> {
  if (!file.source.trim())
    throw new Error("There is no code yet. Type some, or choose an example.");
  const program = await prepare(file);
  return { ...program, listing: await highlight(program) };
}

/** The function to ask for a call of. A refusal comes first, so this throws as `prepare` does. */
export async function missingCall(file: SourceFile): Promise<Uncalled | undefined> {
  const { language, source } = await prepare(file);
  return language.uncalled(source);
}
