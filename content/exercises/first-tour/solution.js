const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const FREE = -1;

function findTour(width, height, startX, startY) {
  const board = Array.from({ length: height }, () => Array(width).fill(FREE));

  function jump(x, y, move) {
    if (x < 0 || x >= width || y < 0 || y >= height) return false;
    if (board[y][x] !== FREE) return false;

    board[y][x] = move; // @mark
    if (move === width * height - 1) return true;
    for (let i = 0; i < 8; i++) {
      if (jump(x + DX[i], y + DY[i], move + 1)) return true;
    }
    board[y][x] = FREE; // @unmark
    return false;
  }

  return jump(startX, startY, 0) ? board : null;
}
