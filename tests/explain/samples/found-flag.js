// search=seek board=maze solutions=any
const maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]];
let found = false;
function seek(r, c) {
  if (maze[r]?.[c] !== 0) return;
  if (r === 2 && c === 2) {
    found = true;
    return;
  }
  maze[r][c] = 2;
  seek(r + 1, c);
  seek(r, c + 1);
  seek(r - 1, c);
}
seek(0, 0);
console.log(found);
