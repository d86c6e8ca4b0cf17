export interface Input {
  /** By row, with 0 for an empty cell. No two givens may clash. */
  givens: number[][];
  /** Whether to fill the cell with the fewest candidates next, or the first empty one. */
  fewest: boolean;
}

export function search(input: Input, report: (grid: number[][]) => void): void {
  const { givens, fewest } = input;
  const EMPTY = 0;
  const size = givens.length;
  const box = Math.sqrt(size);
  const grid = givens.map((row) => row.slice());

  function fits(x: number, y: number, digit: number): boolean {
    for (let i = 0; i < size; i++) {
      if (grid[y][i] === digit || grid[i][x] === digit) return false;
    }
    const left = x - (x % box);
    const top = y - (y % box);
    for (let row = top; row < top + box; row++) {
      for (let column = left; column < left + box; column++) {
        if (grid[row][column] === digit) return false;
      }
    }
    return true;
  }

  function nextCell(): { x: number; y: number } {
    let cell = { x: 0, y: 0 };
    let least = Infinity;
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        if (grid[y][x] !== EMPTY) continue;
        if (!fewest) return { x, y };
        let candidates = 0;
        for (let digit = 1; digit <= size && candidates < least; digit++) {
          if (fits(x, y, digit)) candidates++;
        }
        if (candidates < least) {
          cell = { x, y };
          least = candidates;
        }
      }
    }
    return cell;
  }

  // #region listing
  function fill(blanks: number): void {
    if (blanks === 0) { // @full
      report(grid); // @solution
      return; // @done
    }
    const { x, y } = nextCell(); // @choose
    for (let digit = 1; digit <= size; digit++) { // @loop
      if (fits(x, y, digit)) { // @test
        grid[y][x] = digit; // @mark
        fill(blanks - 1); // @recurse
        grid[y][x] = EMPTY; // @unmark
      }
    }
  } // @end
  // #endregion

  fill(givens.flat().filter((digit) => digit === EMPTY).length);
}
