export interface Input {
  size: number;
}

export function search(input: Input, report: (queens: number[]) => void): void {
  const { size } = input;
  const NONE = -1;
  /** By row, the column of that row's queen. */
  const queens = new Array<number>(size).fill(NONE);

  function isSafe(x: number, y: number): boolean {
    for (let row = 0; row < y; row++) {
      const apart = Math.abs(queens[row] - x);
      if (apart === 0 || apart === y - row) return false;
    }
    return true;
  }

  // #region listing
  function place(y: number): void {
    if (y === size) { // @full
      report(queens); // @solution
      return; // @done
    }
    for (let x = 0; x < size; x++) { // @loop
      if (isSafe(x, y)) { // @test
        queens[y] = x; // @mark
        place(y + 1); // @recurse
        queens[y] = NONE; // @unmark
      }
    }
  } // @end
  // #endregion

  place(0);
}
