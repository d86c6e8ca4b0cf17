// search=solve board=puzzle finding=result-ignored
const puzzle = [[1, 0, 0, 4], [0, 4, 1, 0], [2, 0, 0, 3], [0, 3, 2, 0]];
function nextEmpty() {
  for (let r = 0; r < 4; r++) for (let c = 0; c < 4; c++) if (!puzzle[r][c]) return [r, c];
}
function solve() {
  const spot = nextEmpty();
  if (!spot) {
    /*s*/ return true;
  }
  const [r, c] = spot;
  for (let num = 1; num <= 4; num++) {
    if (puzzle[r].includes(num) || puzzle.some((row) => row[c] === num)) continue;
    /*m*/ puzzle[r][c] = num;
    solve();
    puzzle[r][c] = 0;
  }
  return false;
}
console.log(solve() ? puzzle : "no solution");
