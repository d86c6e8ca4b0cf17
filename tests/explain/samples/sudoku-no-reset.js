// search=fill board=grid finding=missing-unmark solutions=0
const grid = [[0, 0, 0, 0], [0, 0, 2, 0], [0, 1, 0, 0], [3, 0, 0, 4]];
function fits(r, c, v) {
  for (let i = 0; i < 4; i++) if (grid[r][i] === v || grid[i][c] === v) return false;
  const y = r - (r % 2), x = c - (c % 2);
  return ![grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]].includes(v);
}
function fill(cell) {
  if (cell === 16) return true;
  const r = Math.floor(cell / 4), c = cell % 4;
  if (grid[r][c]) return fill(cell + 1);
  for (let v = 1; v <= 4; v++) {
    if (fits(r, c, v)) {
      grid[r][c] = v;
      if (fill(cell + 1)) return true;
    }
  }
  return false;
}
console.log(fill(0), grid);
