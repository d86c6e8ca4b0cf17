import type { Input as KnightInput } from "./knight.ts";

export interface Input extends KnightInput {
  backtrack: boolean;
  /** Whether a tour must end a knight's move from its start. */
  closed: boolean;
  /** Whether a tie goes to the square further from the centre, before the order of directions. */
  outward: boolean;
}

/** By direction: the onward moves from the square there, or null if the knight cannot go. */
export type Onward = (number | null)[];

const FREE = -1;

function isFree({ width, height }: Input, board: number[][], x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && board[y][x] === FREE;
}

function exits(input: Input, board: number[][], x: number, y: number): number {
  let count = 0;
  for (let d = 0; d < 8; d++) {
    if (isFree(input, board, x + input.DX[d], y + input.DY[d])) count++;
  }
  return count;
}

function leadsHome({ closed, startX, startY }: Input, x: number, y: number): boolean {
  return closed && Math.abs((x - startX) * (y - startY)) === 2;
}

/** A closed tour counts the move home too, and keeps the start's last free neighbour to the end. */
export function onwardFrom(input: Input, board: number[][], x: number, y: number): Onward {
  const { width, height, startX, startY, DX, DY, closed } = input;
  const early = board[y][x] < width * height - 2;
  const keep = closed && early && exits(input, board, startX, startY) === 1;
  return DX.map((dx, d) => {
    const nx = x + dx;
    const ny = y + DY[d];
    if (!isFree(input, board, nx, ny)) return null;
    if (!leadsHome(input, nx, ny)) return exits(input, board, nx, ny);
    return keep ? null : exits(input, board, nx, ny) + 1;
  });
}

/** The open directions, best first. The sort is stable, so what still ties stays in order. */
export function rank(input: Input, x: number, y: number, onward: Onward): number[] {
  const { width, height, DX, DY, outward } = input;
  const remote = (d: number): number =>
    outward ? (2 * (x + DX[d]) + 1 - width) ** 2 + (2 * (y + DY[d]) + 1 - height) ** 2 : 0;
  return [0, 1, 2, 3, 4, 5, 6, 7]
    .filter((d) => onward[d] !== null)
    .sort((a, b) => Number(onward[a]) - Number(onward[b]) || remote(b) - remote(a));
}

export function search(input: Input, report: (board: number[][]) => void): void {
  const { width, height, startX, startY, DX, DY, backtrack, closed } = input;
  const lastMove = width * height - 1;
  const board = Array.from({ length: height }, () => new Array<number>(width).fill(FREE));

  function countOnward(x: number, y: number): Onward {
    return onwardFrom(input, board, x, y);
  }

  function fewestFirst(x: number, y: number, onward: Onward): number[] {
    return rank(input, x, y, onward);
  }

  function isTour(x: number, y: number, move: number): boolean {
    return move === lastMove && (!closed || leadsHome(input, x, y));
  }

  // #region listing
  function jump(x: number, y: number, move: number): void {
    board[y][x] = move; // @mark
    if (isTour(x, y, move)) { // @full
      report(board); // @solution
    }
    const onward = countOnward(x, y); // @count
    const order = fewestFirst(x, y, onward); // @rank
    for (let i = 0; i < order.length; i++) { // @loop
      const d = order[i]; // @choose
      jump(x + DX[d], y + DY[d], move + 1); // @recurse
      if (!backtrack) break; // @once
    }
    if (!backtrack) return; // @keep
    board[y][x] = FREE; // @unmark
  } // @end
  // #endregion

  jump(startX, startY, 0);
}
