const grid = ["800000000","003600000","070090200","050007000","000045700","000100030","001000068","008500010","090000400"].map((r) => r.split("").map(Number));
function ok(g, r, c, v) {
  for (let i = 0; i < 9; i++) {
    if (g[r][i] === v || g[i][c] === v) return false;
    if (g[3 * Math.floor(r / 3) + Math.floor(i / 3)][3 * Math.floor(c / 3) + (i % 3)] === v) return false;
  }
  return true;
}
function solve(g) {
  for (let r = 0; r < 9; r++) for (let c = 0; c < 9; c++) {
    if (g[r][c] !== 0) continue;
    for (let v = 1; v <= 9; v++) if (ok(g, r, c, v)) { g[r][c] = v; if (solve(g)) return true; g[r][c] = 0; }
    return false;
  }
  return true;
}
for (let i = 0; i < 4; i++) console.log(solve(grid.map((r) => [...r])));
