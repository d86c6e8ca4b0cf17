// search=explore board=visited
const maze = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 0, 1], [0, 0, 0, 0]];
const visited = maze.map((row) => row.map(() => false));
const path = [];
function explore(r, c) {
  if (r < 0 || c < 0 || r > 3 || c > 3 || maze[r][c] || visited[r][c]) return false;
  visited[r][c] = true;
  /*m*/ path.push([r, c]);
  if (r === 3 && c === 3) {
    /*s*/ return true;
  }
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    if (explore(r + dr, c + dc)) return true;
  }
  path.pop();
  return false;
}
console.log(explore(0, 0), path);
