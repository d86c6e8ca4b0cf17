function solveNQueens(n) {
  const cols = new Set(), d1 = new Set(), d2 = new Set(), res = [];
  const board = Array.from({ length: n }, () => new Array(n).fill("."));
  function place(r) {
    if (r === n) { res.push(board.map((row) => row.join(""))); return; }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || d1.has(r + c) || d2.has(r - c)) continue;
      cols.add(c); d1.add(r + c); d2.add(r - c); board[r][c] = "Q";
      place(r + 1);
      cols.delete(c); d1.delete(r + c); d2.delete(r - c); board[r][c] = ".";
    }
  }
  place(0);
  return res;
}
console.log(solveNQueens(11).length);
