// search=edge board=grid solutions=any
const grid = [[0, 1, 0], [1, 1, 1], [0, 1, 0]];
function edge(r, c) {
  if (!grid[r] || !grid[r][c]) return 1;
  if (grid[r][c] === 2) return 0;
  grid[r][c] = 2;
  return edge(r + 1, c) + edge(r - 1, c) + edge(r, c + 1) + edge(r, c - 1);
}
console.log(edge(1, 1));
