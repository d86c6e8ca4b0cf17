export interface Input {
  /** Nine squares in reading order: "X", "O" or "". */
  position: string[];
  /** Who moves first from here. */
  turn: string;
  /** The nine squares, in the order in which they are tried. */
  order: number[];
  /** The eight lines of three squares. */
  lines: number[][];
}

/** The value of the position with best play: 1 if X wins, −1 if O wins, 0 for a draw. */
export function search(input: Input, report: (board: string[]) => void): number {
  const { position, turn, order, lines } = input;
  const EMPTY = "";
  const board = position.slice();

  function score(): number {
    for (const line of lines) {
      const owner = board[line[0]];
      if (owner !== EMPTY && owner === board[line[1]] && owner === board[line[2]]) {
        return owner === "X" ? 1 : -1;
      }
    }
    return 0;
  }

  function isOver(): boolean {
    return score() !== 0 || !board.includes(EMPTY);
  }

  function freeSquares(): number[] {
    return order.filter((square) => board[square] === EMPTY);
  }

  function other(player: string): string {
    return player === "X" ? "O" : "X";
  }

  function worstFor(player: string): number {
    return player === "X" ? -Infinity : Infinity;
  }

  function betterFor(player: string, a: number, b: number): number {
    return player === "X" ? Math.max(a, b) : Math.min(a, b);
  }

  // #region listing
  function rate(player: string, alpha: number, beta: number): number {
    if (isOver()) { // @full
      report(board); // @solution
      return score(); // @done
    }
    let best = worstFor(player); // @worst
    const moves = freeSquares(); // @choose
    for (let i = 0; i < moves.length; i++) { // @loop
      const square = moves[i]; // @pick
      board[square] = player; // @mark
      const value = rate(other(player), alpha, beta); // @recurse
      board[square] = EMPTY; // @unmark
      best = betterFor(player, best, value); // @keep
      if (player === "X") { // @side
        alpha = Math.max(alpha, best); // @alpha
      } else {
        beta = Math.min(beta, best); // @beta
      }
      if (alpha >= beta) return best; // @cut
    }
    return best; // @end
  }
  // #endregion

  return rate(turn, -Infinity, Infinity);
}
