// Counts the 4×4 magic squares whose first row starts 1, 2.
const cells = new Uint8Array(16);
const sumOf = (from, by) => {
  let sum = 0;
  for (let k = 0; k < 4; k++) sum += cells[from + k * by];
  return sum;
};
function holds(at) {
  if (at % 4 === 3 && sumOf(at - 3, 1) !== 34) return false;
  if (at >= 12 && sumOf(at - 12, 4) !== 34) return false;
  switch (at) {
    case 12:
      return sumOf(3, 3) === 34;
    case 15:
      return sumOf(0, 5) === 34;
    default:
      return true;
  }
}
function fill(at, used) {
  if (at === 16) return 1;
  let found = 0;
  for (let value = 1; value <= 16; value++) {
    if (used & (1 << value)) continue;
    cells[at] = value;
    if (holds(at)) found += fill(at + 1, used | (1 << value));
    cells[at] = 0;
  }
  return found;
}
cells.set([1, 2]);
console.log(fill(2, 0b110));
