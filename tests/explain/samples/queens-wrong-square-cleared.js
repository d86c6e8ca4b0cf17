// search=place board=board finding=missing-unmark marks=any solutions=any
const N = 4;
const board = Array.from({ length: N }, () => Array(N).fill(0));
function safe(r, c) {
  for (let i = 0; i < r; i++)
    for (let j = 0; j < N; j++)
      if (board[i][j] && (j === c || Math.abs(j - c) === r - i)) return false;
  return true;
}
function place(row) {
  if (row === N) return true;
  for (let col = 0; col < N; col++) {
    if (safe(row, col)) {
      board[row][col] = 1;
      if (place(row + 1)) return true;
      board[col][row] = 0;
    }
  }
  return false;
}
console.log(place(0));
