const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function longestPath(width, height, startX, startY) {
  const marked = Array.from({ length: height }, () => Array(width).fill(false));

  function reach(x, y) {
    if (x < 0 || x >= width || y < 0 || y >= height) return 0;
    if (marked[y][x]) return 0;

    // Find the longest way on from here.

    return 1;
  }

  return reach(startX, startY);
}
