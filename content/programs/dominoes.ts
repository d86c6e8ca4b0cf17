export interface Input {
  width: number;
  height: number;
  /** Squares that are cut out of the board, as `[x, y]`. */
  holes: number[][];
}

export function search(input: Input, report: (board: number[][]) => void): void {
  const { width, height, holes } = input;
  const FREE = -1;
  const HOLE = -2;
  // Across, then down.
  const DX = [1, 0];
  const DY = [0, 1];
  const board = Array.from({ length: height }, () => new Array<number>(width).fill(FREE));
  for (const [x, y] of holes) board[y][x] = HOLE;

  function isFree(x: number, y: number): boolean {
    return x < width && y < height && board[y][x] === FREE;
  }

  function isCovered(): boolean {
    return !board.some((row) => row.includes(FREE));
  }

  function firstFree(): { x: number; y: number } {
    const y = board.findIndex((row) => row.includes(FREE));
    return { x: board[y].indexOf(FREE), y };
  }

  // #region listing
  function cover(domino: number): void {
    if (isCovered()) { // @full
      report(board); // @solution
      return; // @done
    }
    const { x, y } = firstFree(); // @choose
    for (let i = 0; i < 2; i++) { // @loop
      const [x2, y2] = [x + DX[i], y + DY[i]]; // @other
      if (isFree(x2, y2)) { // @test
        board[y][x] = board[y2][x2] = domino; // @mark
        cover(domino + 1); // @recurse
        board[y][x] = board[y2][x2] = FREE; // @unmark
      }
    }
  } // @end
  // #endregion

  cover(0);
}
