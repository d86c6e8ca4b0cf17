import type { Input } from "./stairs.ts";

export function search(input: Input): number {
  const { stairs } = input;
  const memo = new Map() as { get(n: number): number } & Map<number, number>;

  // #region listing
  function ways(n: number): number {
    if (n <= 1) { // @base
      return 1; // @done
    }
    if (memo.has(n)) { // @known
      return memo.get(n); // @recall
    }
    const small = ways(n - 1); // @small
    const big = ways(n - 2); // @big
    memo.set(n, small + big); // @remember
    return small + big; // @end
  }
  // #endregion

  return ways(stairs);
}
