// search=relax board=best solutions=any
const maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]];
const best = maze.map((row) => row.map(() => Infinity));
function relax(r, c, moves) {
  if (maze[r]?.[c] !== 0 || best[r][c] <= moves) return false;
  best[r][c] = moves;
  for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) relax(y, x, moves + 1);
  return false;
}
relax(0, 0, 0);
console.log(best[2][2]);
