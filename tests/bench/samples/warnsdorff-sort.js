const N = 5, board = Array.from({ length: N }, () => Array(N).fill(0));
const moves = [[1,2],[2,1],[-1,2],[-2,1],[1,-2],[2,-1],[-1,-2],[-2,-1]];
const free = (x, y) => x >= 0 && y >= 0 && x < N && y < N && !board[y][x];
const next = (x, y) => moves.map(([dx, dy]) => [x + dx, y + dy]).filter(([a, b]) => free(a, b));
let count = 0;
function tour(x, y, k) {
  board[y][x] = k;
  if (k === N * N) count++;
  for (const [a, b] of next(x, y).sort((p, q) => next(...p).length - next(...q).length)) tour(a, b, k + 1);
  board[y][x] = 0;
}
tour(2, 2, 1);
console.log(count);
