import type { Input } from "./knight.ts";

export function search(input: Input, report: (board: number[][]) => void): void {
  const { width, height, startX, startY, DX, DY } = input;
  const FREE = -1;
  const lastMove = width * height - 1;
  const board = Array.from({ length: height }, () => new Array<number>(width).fill(FREE));

  function onBoard(x: number, y: number): boolean {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  function isFree(x: number, y: number): boolean {
    return onBoard(x, y) && board[y][x] === FREE;
  }

  // #region cut-off
  function hasExit(x: number, y: number): boolean {
    for (let i = 0; i < 8; i++) {
      if (isFree(x + DX[i], y + DY[i])) return true;
    }
    return false;
  }

  function cutsOff(x: number, y: number, move: number): boolean {
    // The very last square needs no way out.
    if (move + 1 >= lastMove) return false;
    for (let i = 0; i < 8; i++) {
      const nx = x + DX[i];
      const ny = y + DY[i];
      if (isFree(nx, ny) && !hasExit(nx, ny)) {
        return true;
      }
    }
    return false;
  }
  // #endregion

  // #region listing
  function jump(x: number, y: number, move: number): void {
    if (!onBoard(x, y)) return; // @off-board
    if (board[y][x] !== FREE) return; // @taken

    board[y][x] = move; // @mark
    if (move === lastMove) { // @full
      report(board); // @solution
    } else if (!cutsOff(x, y, move)) { // @prune
      for (let i = 0; i < 8; i++) { // @loop
        jump(x + DX[i], y + DY[i], move + 1); // @recurse
      }
    }
    board[y][x] = FREE; // @unmark
  } // @end
  // #endregion

  jump(startX, startY, 0);
}
