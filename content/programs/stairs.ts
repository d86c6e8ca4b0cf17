export interface Input {
  stairs: number;
}

/** The ways to climb some stairs, one or two at a time. */
export function search(input: Input): number {
  const { stairs } = input;

  // #region listing
  function ways(n: number): number {
    if (n <= 1) { // @base
      return 1; // @done
    }
    const small = ways(n - 1); // @small
    const big = ways(n - 2); // @big
    return small + big; // @end
  }
  // #endregion

  return ways(stairs);
}
