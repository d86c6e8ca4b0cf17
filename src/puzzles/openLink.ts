import { cannotUse } from "../debugger/cannotUse.ts";
import { DEFAULT_PROGRAM, readBookmark, readLink } from "../debugger/links.ts";
import type { Params } from "../debugger/puzzle.ts";
import type { Opening } from "../debugger/useAddress.ts";
import { loadPuzzle, PROGRAMS } from "./catalog.ts";

/**
 * What an address asks for. `defaults` are the options of the default program that a page starts
 * from, such as the 4×4 board on the left of a comparison.
 */
export async function openLink(hash: string, prefix = "", defaults: Params = {}): Promise<Opening> {
  const { program, params } = readLink(hash, prefix);
  const ids = PROGRAMS.map(({ id }) => id);
  const id = ids.includes(program) ? program : DEFAULT_PROGRAM;
  const puzzle = await loadPuzzle(id);
  const setup = puzzle.configure(id === DEFAULT_PROGRAM ? { ...defaults, ...params } : params);
  const bookmark = readBookmark(params, setup);
  if (id !== program) {
    bookmark.problems.unshift(cannotUse("program", program, `it must be one of ${ids.join(", ")}`));
  }
  return { setup, ...bookmark };
}
