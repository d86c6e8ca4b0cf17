// search=tryRow board=null finding=missing-unmark solutions=any
const n = 5, col = [], up = [], down = [];
let found = 0;
function tryRow(r) {
  if (r === n) {
    found++;
    return;
  }
  for (let c = 0; c < n; c++) {
    if (col[c] || up[r + c] || down[r - c + n]) continue;
    /*m*/ col[c] = true;
    up[r + c] = true;
    down[r - c + n] = true;
    tryRow(r + 1);
    col[c] = false;
    up[r + c] = false;
  }
}
tryRow(0);
console.log(found);
