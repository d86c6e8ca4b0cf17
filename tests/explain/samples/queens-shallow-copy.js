// search=put board=board finding=not-copied
const n = 4, solutions = [];
const board = [...Array(n)].map(() => Array(n).fill(0));
function safe(row, col) {
  for (let r = 0; r < row; r++)
    for (let c = 0; c < n; c++)
      if (board[r][c] && (c === col || Math.abs(c - col) === row - r)) return false;
  return true;
}
function put(row) {
  if (row === n) {
    /*s*/ solutions.push([...board]);
    return;
  }
  for (let col = 0; col < n; col++) {
    if (!safe(row, col)) continue;
    /*m*/ board[row][col] = 1;
    put(row + 1);
    board[row][col] = 0;
  }
}
put(0);
console.log(solutions);
