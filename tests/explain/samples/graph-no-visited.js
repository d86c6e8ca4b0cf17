// search=hasPath board=null finding=endless solutions=any
const graph = { a: ["b"], b: ["a", "c"], c: [] };
function hasPath(src, dst) {
  if (src === dst) return true;
  for (const n of graph[src]) if (hasPath(n, dst)) return true;
  return false;
}
console.log(hasPath("a", "c"));
