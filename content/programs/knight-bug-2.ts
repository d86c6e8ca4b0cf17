import type { Input } from "./knight.ts";

/** Wrong on purpose: it saves the board and not a copy. */
export function search(input: Input, report: (board: number[][]) => void): void {
  const { width, height, startX, startY, DX, DY } = input;
  const FREE = -1;
  const lastMove = width * height - 1;
  const board = Array.from({ length: height }, () => new Array<number>(width).fill(FREE));
  const tours: number[][][] = [];

  function onBoard(x: number, y: number): boolean {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  // #region listing
  function jump(x: number, y: number, move: number): void {
    if (!onBoard(x, y)) return; // @off-board
    if (board[y][x] !== FREE) return; // @taken

    board[y][x] = move; // @mark
    if (move === lastMove) { // @full
      tours.push(board); // @solution
    } else {
      for (let i = 0; i < 8; i++) { // @loop
        jump(x + DX[i], y + DY[i], move + 1); // @recurse
      }
    }
    board[y][x] = FREE; // @unmark
  } // @end
  // #endregion

  jump(startX, startY, 0);
  for (const tour of tours) report(tour);
}
