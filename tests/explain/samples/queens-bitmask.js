// search=solve board=null solutions=4
var totalNQueens = function (n) {
  const all = (1 << n) - 1;
  let count = 0;
  function solve(cols, ld, rd) {
    if (cols === all) {
      count++;
      return;
    }
    let free = all & ~(cols | ld | rd);
    while (free) {
      const bit = free & -free;
      free ^= bit;
      solve(cols | bit, (ld | bit) << 1, (rd | bit) >> 1);
    }
  }
  solve(0, 0, 0);
  return count;
};
console.log(totalNQueens(6));
