import type { Setup } from "../debugger/puzzle.ts";

/** The number of a tagged line, which is the same in every language. */
export function lineOf({ listing, run }: Setup, tag: string): number {
  const line = listing.lines.findIndex((one) => one.tag === tag) + 1;
  if (line === 0) throw new Error(`No line of ${run.program} is tagged @${tag}.`);
  return line;
}
