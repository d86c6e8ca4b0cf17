// search=seek board=maze solutions=any
const maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]];
function seek(r, c) {
  if (maze[r]?.[c] !== 0) return;
  maze[r][c] = 2;
  if (r === 2 && c === 2) {
    console.log("The exit can be reached");
    return;
  }
  for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c]]) seek(y, x);
}
seek(0, 0);
