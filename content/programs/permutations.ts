import type { Input } from "./subsets.ts";

export function search(input: Input): string[][] {
  const { items } = input;
  const used = items.map(() => false);
  const picked: string[] = [];
  const found: string[][] = [];

  // #region listing
  function arrange(): void {
    if (picked.length === items.length) { // @full
      found.push([...picked]); // @solution
      return; // @done
    }
    for (let i = 0; i < items.length; i++) { // @loop
      if (!used[i]) { // @test
        used[i] = true; // @use
        picked.push(items[i]); // @mark
        arrange(); // @recurse
        picked.pop(); // @drop
        used[i] = false; // @unmark
      }
    }
  } // @end
  // #endregion

  arrange();
  return found;
}
