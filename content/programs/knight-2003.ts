import type { Input as KnightInput } from "./knight.ts";

export interface Input extends KnightInput {
  /** The call during which Stop is clicked, from 1. With 0 it never is. */
  stopAt: number;
}

/** Behaves as Benjamin Schröder's program of 2003 does, two quirks included. */
export function search(input: Input, report: (board: number[][]) => void): void {
  const { width, height, startX, startY, DX, DY, stopAt } = input;
  const FREE = -1;
  const squares = width * height;
  const board = Array.from({ length: height }, () => new Array<number>(width).fill(FREE));
  let calls = 0;
  let count = 0;
  let running = true;

  function onBoard(x: number, y: number): boolean {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  function stopClicked(): boolean {
    calls++;
    return calls === stopAt;
  }

  // #region listing
  function jump(x: number, y: number, move: number): void {
    if (stopClicked()) { // @listen
      running = false; // @click
    }
    if (move === squares) { // @full
      count++; // @count
      if (count % 8 === 0) { // @eighth
        report(board); // @solution
      }
      return; // @counted
    }
    if (!running) return; // @stopped
    if (!onBoard(x, y)) return; // @off-board
    if (board[y][x] !== FREE) return; // @taken

    board[y][x] = move; // @mark
    for (let i = 0; i < 8; i++) { // @loop
      jump(x + DX[i], y + DY[i], move + 1); // @recurse
    }
    board[y][x] = FREE; // @unmark
  } // @end
  // #endregion

  jump(startX, startY, 0);
}
