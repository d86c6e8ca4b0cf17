// search=walk board=null finding=missing-unmark
const graph = { A: ["B", "C"], B: ["C", "D"], C: ["B", "D"], D: [] };
const paths = [];
function walk(at, visited, path) {
  if (at === "D") {
    /*s*/ paths.push([...path, at]);
    return;
  }
  visited.add(at);
  for (const next of graph[at]) {
    if (!visited.has(next)) walk(next, visited, [...path, at]);
  }
}
walk("A", new Set(), []);
console.log(paths);
