// search=solve board=board
const board = ["53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1", "7...2...6", ".6....28.", "...419..5", "....8..79"].map((r) => [...r]);
function isValid(board, row, col, ch) {
  for (let i = 0; i < 9; i++) {
    if (board[i][col] === ch || board[row][i] === ch) return false;
    if (board[3 * Math.floor(row / 3) + Math.floor(i / 3)][3 * Math.floor(col / 3) + (i % 3)] === ch) return false;
  }
  return true;
}
function solve(board) {
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      if (board[r][c] !== ".") continue;
      for (const ch of "123456789") {
        if (isValid(board, r, c, ch)) {
          /*m*/ board[r][c] = ch;
          if (solve(board)) return true;
          board[r][c] = ".";
        }
      }
      return false;
    }
  }
  /*s*/ return true;
}
solve(board);
console.log(board.map((r) => r.join("")).join("\n"));
