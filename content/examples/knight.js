// Knight's tours of a small board.
// Change anything, then press Debug.
const WIDTH = 4;
const HEIGHT = 3;
const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const board = Array.from({ length: HEIGHT }, emptyRow);

function emptyRow() {
  return Array(WIDTH).fill(null);
}

function jump(x, y, move) {
  if (x < 0 || x >= WIDTH) return;
  if (y < 0 || y >= HEIGHT) return;
  if (board[y][x] !== null) return;

  board[y][x] = move; // @mark
  if (move === WIDTH * HEIGHT - 1) {
    console.log(board.join(" / ")); // @solution
  } else {
    for (let i = 0; i < 8; i++) {
      jump(x + DX[i], y + DY[i], move + 1);
    }
  }
  board[y][x] = null; // @unmark
}

jump(0, 0, 0);
