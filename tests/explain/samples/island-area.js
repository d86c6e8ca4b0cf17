// search=area board=grid
const grid = [[1, 1, 0], [0, 1, 0], [1, 0, 1]];
function area(r, c) {
  if (!grid[r] || !grid[r][c]) return 0;
  grid[r][c] = 0;
  return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1);
}
console.log(area(0, 0), area(2, 0));
