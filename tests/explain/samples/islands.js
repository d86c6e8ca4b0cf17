// search=sink board=grid
function numIslands(grid) {
  let count = 0;
  function sink(i, j) {
    if (i < 0 || j < 0 || i >= grid.length || j >= grid[0].length || grid[i][j] !== "1") return;
    grid[i][j] = "0";
    sink(i + 1, j);
    sink(i - 1, j);
    sink(i, j + 1);
    sink(i, j - 1);
  }
  for (let i = 0; i < grid.length; i++)
    for (let j = 0; j < grid[0].length; j++)
      if (grid[i][j] === "1") { count++; sink(i, j); }
  return count;
}
console.log(numIslands(["1100", "1100", "0010", "0011"].map((r) => r.split(""))));
