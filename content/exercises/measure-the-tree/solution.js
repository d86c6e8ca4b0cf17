const DX = [1, 2, 2, 1, -1, -2, -2, -1];
const DY = [-2, -1, 1, 2, 2, 1, -1, -2];

function pathsByLength(size, moves) {
  const marked = Array.from({ length: size }, () => Array(size).fill(false));
  const paths = Array(moves + 1).fill(0);

  function jump(x, y, move) {
    if (x < 0 || x >= size || y < 0 || y >= size) return;
    if (marked[y][x]) return;

    marked[y][x] = true; // @mark
    paths[move]++;
    if (move < moves) {
      for (let i = 0; i < 8; i++) {
        jump(x + DX[i], y + DY[i], move + 1);
      }
    }
    marked[y][x] = false; // @unmark
  }

  jump(0, 0, 0);
  return paths;
}
