// search=paint board=null solutions=any
const graph = [[1, 3], [0, 2], [1, 3, 4], [0, 2], [2, 5, 6], [4, 6], [4, 5]];
const side = Array(7).fill(0);
function paint(v, colour) {
  if (side[v]) return side[v] === colour;
  side[v] = colour;
  for (const w of graph[v]) if (!paint(w, -colour)) return false;
  return true;
}
console.log(paint(0, 1));
