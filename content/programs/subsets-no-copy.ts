import type { Input } from "./subsets.ts";

/** Wrong on purpose: it keeps `picked` itself, and not a copy. */
export function search(input: Input): string[][] {
  const { items } = input;
  const picked: string[] = [];
  const found: string[][] = [];

  // #region listing
  function decide(i: number): void {
    if (i === items.length) { // @full
      found.push(picked); // @solution
      return; // @done
    }
    picked.push(items[i]); // @mark
    decide(i + 1); // @take
    picked.pop(); // @unmark
    decide(i + 1); // @skip
  } // @end
  // #endregion

  decide(0);
  return found;
}
