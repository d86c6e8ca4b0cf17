const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];
const FREE = -1;

function countTours(width, height, startX, startY) {
  const board = Array.from({ length: height }, () => Array(width).fill(FREE));
  const lastMove = width * height - 1;
  let tours = 0;

  function report() {
    tours++; // @solution
  }

  function jump(x, y, move) {
    if (x < 0 || x >= width || y < 0 || y >= height) return;
    if (board[y][x] !== FREE) return;

    // Mark the square. If that was the last move, report a tour.
    // If not, try all eight directions.

    // Keep this as the last line. The next chapter says why.
    board[y][x] = FREE; // @unmark
  }

  jump(startX, startY, 0);
  return tours;
}
