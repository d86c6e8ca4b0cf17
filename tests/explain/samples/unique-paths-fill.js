// search=walk board=visited finding=shared-rows marks=any solutions=any
const n = 3;
const visited = new Array(n).fill(new Array(n).fill(false));
let ways = 0;
function walk(x, y) {
  if (x < 0 || y < 0 || x >= n || y >= n || visited[y][x]) return;
  if (x === n - 1 && y === n - 1) {
    ways++;
    return;
  }
  visited[y][x] = true;
  walk(x + 1, y);
  walk(x, y + 1);
  walk(x - 1, y);
  walk(x, y - 1);
  visited[y][x] = false;
}
walk(0, 0);
console.log(ways);
