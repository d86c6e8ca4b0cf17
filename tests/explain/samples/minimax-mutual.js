// search=maximise,minimise board=board
const board = [["X", "O", "X"], ["", "O", ""], ["", "", ""]];
function score() {
  const lines = [...board, ...[0, 1, 2].map((c) => board.map((r) => r[c])), board.map((r, i) => r[i]), board.map((r, i) => r[2 - i])];
  for (const l of lines) if (l[0] && l.every((x) => x === l[0])) return l[0] === "X" ? 1 : -1;
  return board.flat().includes("") ? null : 0;
}
function maximise() {
  const s = score();
  if (s !== null) return s;
  let best = -Infinity;
  for (let r = 0; r < 3; r++) for (let c = 0; c < 3; c++) {
    if (board[r][c]) continue;
    /*m*/ board[r][c] = "X";
    best = Math.max(best, minimise());
    board[r][c] = "";
  }
  return best;
}
function minimise() {
  const s = score();
  if (s !== null) return s;
  let best = Infinity;
  for (let r = 0; r < 3; r++) for (let c = 0; c < 3; c++) {
    if (board[r][c]) continue;
    /*m*/ board[r][c] = "O";
    best = Math.min(best, maximise());
    board[r][c] = "";
  }
  return best;
}
console.log(maximise());
