// search=walk board=board marks=any
const board = [[0, 0, 0, 0], [0, -1, -1, 0], [0, -1, 0, -1], [0, 0, 0, 0]];
function walk(x, y, move) {
  if (board[y]?.[x] !== 0) return false;
  board[y][x] = move;
  if (x === 3 && y === 3) {
    /*s*/ return true;
  }
  for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    if (walk(x + dx, y + dy, move + 1)) return true;
  }
  board[y][x] = "x";
  return false;
}
console.log(walk(0, 0, 1), board);
