const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function pathsByLength(size, moves) {
  const marked = Array.from({ length: size }, () => Array(size).fill(false));
  const paths = Array(moves + 1).fill(0);

  function jump(x, y, move) {
    if (x < 0 || x >= size || y < 0 || y >= size) return;
    if (marked[y][x]) return;

    // Count this path, then the longer ones that begin with it.
  }

  jump(0, 0, 0);
  return paths;
}
