// search=minimax board=board finding=missing-unmark solutions=any
const board = ["X", "O", "X", "", "O", "", "", "", ""];
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const won = (p) => LINES.some((l) => l.every((i) => board[i] === p));
function minimax(isMax) {
  if (won("X")) return 10;
  if (won("O")) return -10;
  if (!board.includes("")) return 0;
  let best = isMax ? -Infinity : Infinity;
  for (let i = 0; i < 9; i++) {
    if (board[i] !== "") continue;
    board[i] = isMax ? "X" : "O";
    const score = minimax(!isMax);
    best = isMax ? Math.max(best, score) : Math.min(best, score);
  }
  return best;
}
console.log(minimax(true));
