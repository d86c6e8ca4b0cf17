import { highlight } from "../languages/highlight.ts";
import type { SourceFile, Uncalled } from "../languages/language.ts";
import type { Listing } from "../languages/listing.ts";
import { type Program, prepare } from "../languages/prepare.ts";

/** What `missingCall` prepared, for the run that follows it. */
const justPrepared = new WeakMap<SourceFile, Program>();

/** Readies code for the debugger, and runs none of it. Throws a sentence, with a `line` where there is one. */
export async function prepareWithListing(
  file: SourceFile,
): Promise<Program & { listing: Listing }> {
  if (!file.source.trim())
    throw new Error("There is no code yet. Type some, or choose an example.");
  const program = justPrepared.get(file) ?? (await prepare(file));
  justPrepared.delete(file);
  return { ...program, listing: await highlight(program) };
}

/** The function to ask for a call of. A refusal comes first, so this throws as `prepare` does. */
export async function missingCall(file: SourceFile): Promise<Uncalled | undefined> {
  const program = await prepare(file);
  justPrepared.set(file, program);
  return program.language.uncalled(program.source);
}
