// search=place board=null finding=missing-unmark solutions=any
function place(row, cols, diagonals) {
  if (row === 6) return 1;
  let ways = 0;
  for (let c = 0; c < 6; c++) {
    if (cols.has(c) || diagonals.has("a" + (row + c)) || diagonals.has("b" + (row - c))) continue;
    cols.add(c);
    diagonals.add("a" + (row + c)).add("b" + (row - c));
    ways += place(row + 1, cols, diagonals);
  }
  return ways;
}
console.log(place(0, new Set(), new Set()));
