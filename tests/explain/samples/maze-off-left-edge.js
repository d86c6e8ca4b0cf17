// search=reach board=grid finding=off-board marks=any solutions=any
const grid = [[0, 1, 0], [0, 1, 0], [0, 0, 0]];
const seen = new Set();
function reach(row, col) {
  if (row < 0 || row > 2 || col > 2) return false;
  if (grid[row][col] === 1 || seen.has(`${row},${col}`)) return false;
  if (row === 0 && col === 2) return true;
  seen.add(`${row},${col}`);
  return reach(row, col - 1) || reach(row + 1, col) || reach(row, col + 1) || reach(row - 1, col);
}
console.log(reach(0, 0));
