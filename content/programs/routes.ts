export interface Input {
  size: number;
}

/** The routes across a square room, from corner to corner, that go only right and down. */
export function search(input: Input): number {
  const { size } = input;
  const last = size - 1;
  const memo = Array.from({ length: size }, () => new Array(size).fill(null));

  // #region listing
  function routes(x: number, y: number): number {
    if (x === last || y === last) { // @base
      return 1; // @done
    }
    if (memo[y][x] === null) { // @known
      const right = routes(x + 1, y); // @right
      const down = routes(x, y + 1); // @down
      memo[y][x] = right + down; // @remember
    }
    return memo[y][x]; // @end
  }
  // #endregion

  return routes(0, 0);
}
