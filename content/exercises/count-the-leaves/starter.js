const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function countLeaves(width, height, startX, startY) {
  const marked = Array.from({ length: height }, () => Array(width).fill(false));

  function leaves(x, y) {
    if (x < 0 || x >= width || y < 0 || y >= height) return 0;
    if (marked[y][x]) return 0;

    marked[y][x] = true; // @mark
    let below = 0;
    for (let i = 0; i < 8; i++) {
      below += leaves(x + DX[i], y + DY[i]);
    }
    marked[y][x] = false; // @unmark
    return 1 + below;
  }

  return leaves(startX, startY);
}
