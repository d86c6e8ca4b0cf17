// search=reach board=maze
const maze = ["S..#", ".#.#", ".#..", "..#E"];
function reach(y, x, seen = new Set()) {
  if (!maze[y] || !maze[y][x] || maze[y][x] === "#" || seen.has(`${y},${x}`)) return false;
  if (maze[y][x] === "E") {
    /*s*/ return true;
  }
  seen.add(`${y},${x}`);
  return reach(y + 1, x, seen) || reach(y, x + 1, seen) || reach(y - 1, x, seen) || reach(y, x - 1, seen);
}
console.log(reach(0, 0));
