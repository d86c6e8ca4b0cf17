// search=escape board=grid finding=result-ignored
const grid = [[0, 0, 1], [1, 0, 1], [1, 0, 0]];
const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
function escape(r, c) {
  if (grid[r]?.[c] !== 0) return false;
  if (r === 2 && c === 2) {
    /*s*/ return true;
  }
  grid[r][c] = 2;
  dirs.forEach(([dr, dc]) => {
    if (escape(r + dr, c + dc)) return true;
  });
  return false;
}
console.log(escape(0, 0));
