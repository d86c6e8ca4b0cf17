import type { Params, Setup } from "../debugger/puzzle.ts";
import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import { loadPuzzle } from "./catalog.ts";
import { viewAt } from "./viewAt.ts";

/** What a page draws at build time. An option that cannot be used fails the build. */
export async function firstFrame(
  program: string,
  params: Params = {},
  at: Move[] = [],
): Promise<{ setup: Setup; view: View }> {
  const setup = (await loadPuzzle(program)).configure(params);
  if (setup.problems.length > 0) throw new Error(setup.problems.join(" "));
  return { setup, view: await viewAt(setup.run, ...at) };
}
