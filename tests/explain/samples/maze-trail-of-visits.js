// search=walk board=maze solutions=1
const maze = ["..#.", ".#..", "....", "#.#E"].map((r) => [...r]);
const steps = [];
function walk(r, c, depth) {
  if (maze[r]?.[c] === "E") return true;
  if (maze[r]?.[c] !== ".") return false;
  maze[r][c] = "*";
  steps.push([r, c]);
  return walk(r, c + 1, depth + 1) || walk(r + 1, c, depth + 1) || walk(r, c - 1, depth + 1);
}
console.log(walk(0, 0, 0), steps.length);
