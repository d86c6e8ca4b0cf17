// search=solve board=b solutions=any
const b = [[0, 0, 0, 0], [0, 0, 2, 0], [0, 1, 0, 0], [3, 0, 0, 4]];
const ok = (r, c) => b[r].filter((v) => v === b[r][c]).length === 1 && b.filter((row) => row[c] === b[r][c]).length === 1;
function solve(k) {
  if (k === 16) return true;
  const r = k >> 2, c = k & 3;
  if (b[r][c]) return solve(k + 1);
  for (let v = 1; v <= 4; v++) {
    /*m*/ b[r][c] = v;
    if (ok(r, c) && solve(k + 1)) return true;
  }
  b[r][c] = 0;
  return false;
}
console.log(solve(0));
