// search=place board=null
const cols = new Array(6).fill(-1);
function place(row) {
  if (row === 6) {
    /*s*/ return true;
  }
  for (let c = 0; c < 6; c++) {
    if (cols.some((q, r) => r < row && (q === c || Math.abs(q - c) === row - r))) continue;
    cols[row] = c;
    if (place(row + 1)) return true;
  }
  return false;
}
console.log(place(0), cols);
