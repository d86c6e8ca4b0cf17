import type { Input } from "./countdown.ts";

export function search(input: Input): number {
  const { first } = input;

  // #region listing
  function total(n: number): number {
    if (n === 0) { // @base
      return 0; // @done
    }
    const rest = total(n - 1); // @recurse
    return n + rest; // @end
  }
  // #endregion

  return total(first);
}
