// search=solveNQUtil board=board
const N = 6;
function isSafe(board, row, col) {
  for (let i = 0; i < col; i++) if (board[row][i] == 1) return false;
  for (let i = row, j = col; i >= 0 && j >= 0; i--, j--) if (board[i][j]) return false;
  for (let i = row, j = col; j >= 0 && i < N; i++, j--) if (board[i][j]) return false;
  return true;
}
function solveNQUtil(board, col)
{
  if (col >= N)
    /*s*/ return true;
  for (let i = 0; i < N; i++)
  {
    if (isSafe(board, i, col) == true)
    {
      /*m*/ board[i][col] = 1;
      if (solveNQUtil(board, col + 1) == true)
        return true;
      board[i][col] = 0; // BACKTRACK
    }
  }
  return false;
}
let board = [];
for (let i = 0; i < N; i++) board.push(new Array(N).fill(0));
console.log(solveNQUtil(board, 0));
