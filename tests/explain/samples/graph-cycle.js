// search=cyclic board=null solutions=1
const adj = [[1, 2], [3], [3, 4], [], [5], [2]];
const visited = new Set(), onStack = new Set();
function cyclic(v) {
  if (onStack.has(v)) return true;
  if (visited.has(v)) return false;
  visited.add(v);
  /*m*/ onStack.add(v);
  for (const w of adj[v]) if (cyclic(w)) return true;
  onStack.delete(v);
  return false;
}
console.log(cyclic(0));
