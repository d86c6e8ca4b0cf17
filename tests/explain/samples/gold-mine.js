// search=dig board=grid solutions=any marks=25
function getMaximumGold(grid) {
  const R = grid.length, C = grid[0].length;
  function dig(r, c) {
    if (r < 0 || c < 0 || r >= R || c >= C || grid[r][c] === 0) return 0;
    const gold = grid[r][c];
    grid[r][c] = 0;
    const best = Math.max(dig(r + 1, c), dig(r - 1, c), dig(r, c + 1), dig(r, c - 1));
    grid[r][c] = gold;
    return gold + best;
  }
  let max = 0;
  for (let r = 0; r < R; r++) for (let c = 0; c < C; c++) max = Math.max(max, dig(r, c));
  return max;
}
console.log(getMaximumGold([[0, 6, 0], [5, 8, 7], [0, 9, 0]]));
