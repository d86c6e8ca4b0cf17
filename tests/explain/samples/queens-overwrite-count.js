// search=solve board=null
const N = 6, pos = [];
let count = 0, steps = 0;
const ok = (row, col) => pos.slice(0, row).every((c, r) => c !== col && Math.abs(c - col) !== row - r);
function solve(row) {
  steps++;
  if (row === N) {
    /*s*/ count++;
    return;
  }
  for (let col = 0; col < N; col++) {
    if (ok(row, col)) {
      pos[row] = col;
      solve(row + 1);
    }
  }
}
solve(0);
console.log(count, steps);
