import type { Input } from "./subsets.ts";

export function search(input: Input): string[][] {
  const items = [...input.items];
  const found: string[][] = [];

  // #region listing
  function arrange(k: number): void {
    if (k === items.length) { // @full
      found.push([...items]); // @solution
      return; // @done
    }
    for (let i = k; i < items.length; i++) { // @loop
      [items[k], items[i]] = [items[i], items[k]]; // @mark
      arrange(k + 1); // @recurse
      [items[k], items[i]] = [items[i], items[k]]; // @unmark
    }
  } // @end
  // #endregion

  arrange(0);
  return found;
}
