import type { Input } from "./routes.ts";

/** Miscounts the routes that may go any way: its memo's key leaves out the marked squares. */
export function search(input: Input): number {
  const { size } = input;
  const FREE = -1;
  const DX = [0, 1, 0, -1];
  const DY = [-1, 0, 1, 0];
  const last = size - 1;
  const board = Array.from({ length: size }, () => new Array<number>(size).fill(FREE));
  const memo = Array.from({ length: size }, () => new Array(size).fill(null));

  function isFree(x: number, y: number): boolean {
    return x >= 0 && x < size && y >= 0 && y < size && board[y][x] === FREE;
  }

  // #region listing
  function walk(x: number, y: number, move: number): number {
    if (x === last && y === last) { // @base
      return 1; // @done
    }
    if (memo[y][x] !== null) { // @known
      return memo[y][x]; // @recall
    }
    let total = 0; // @none
    board[y][x] = move; // @mark
    for (let i = 0; i < 4; i++) { // @loop
      if (isFree(x + DX[i], y + DY[i])) { // @test
        total += walk(x + DX[i], y + DY[i], move + 1); // @recurse
      }
    }
    board[y][x] = FREE; // @unmark
    memo[y][x] = total; // @remember
    return total; // @end
  }
  // #endregion

  return walk(0, 0, 0);
}
