export interface Input {
  items: string[];
  /** How many to choose. */
  size: number;
}

export function search(input: Input): string[][] {
  const { items, size } = input;
  const picked: string[] = [];
  const found: string[][] = [];

  // #region listing
  function choose(start: number): void {
    if (picked.length === size) { // @full
      found.push([...picked]); // @solution
      return; // @done
    }
    for (let i = start; i < items.length; i++) { // @loop
      picked.push(items[i]); // @mark
      choose(i + 1); // @recurse
      picked.pop(); // @unmark
    }
  } // @end
  // #endregion

  choose(0);
  return found;
}
