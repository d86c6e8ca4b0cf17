export interface Input {
  /** By row: 1 for a wall, 0 for an open square. */
  walls: number[][];
  startX: number;
  startY: number;
  exitX: number;
  exitY: number;
  /** The four directions, in the order in which they are tried. */
  DX: number[];
  DY: number[];
  /** Whether to go on after the first way out. */
  findAll: boolean;
  /** Whether a square that is given up becomes free again, or keeps a cross. */
  unmark: boolean;
}

export function search(input: Input, report: (board: number[][]) => void): boolean {
  const { walls, startX, startY, exitX, exitY, DX, DY, findAll, unmark } = input;
  const FREE = -1;
  const CROSS = -2;
  const height = walls.length;
  const width = walls[0].length;
  const board = walls.map((row) => row.map(() => FREE));

  function isWall(x: number, y: number): boolean {
    return x < 0 || x >= width || y < 0 || y >= height || walls[y][x] === 1;
  }

  // #region listing
  function walk(x: number, y: number, move: number): boolean {
    if (isWall(x, y)) return false; // @wall
    if (board[y][x] !== FREE) return false; // @taken

    board[y][x] = move; // @mark
    if (x === exitX && y === exitY) { // @full
      report(board); // @solution
      if (!findAll) return true; // @enough
    } else {
      for (let i = 0; i < 4; i++) { // @loop
        if (walk(x + DX[i], y + DY[i], move + 1)) { // @recurse
          return true; // @found
        }
      }
    }
    board[y][x] = unmark ? FREE : CROSS; // @unmark
    return false; // @end
  }
  // #endregion

  return walk(startX, startY, 0);
}
