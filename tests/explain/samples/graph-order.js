// search=visit board=null
const graph = { a: ["b", "c"], b: ["d"], c: ["d", "e"], d: [], e: ["f"], f: [] };
const seen = new Set(), result = [], finished = [];
function visit(node) {
  seen.add(node);
  result.push(node);
  for (const next of graph[node]) if (!seen.has(next)) visit(next);
  finished.push(node);
}
visit("a");
console.log(result, finished.reverse());
