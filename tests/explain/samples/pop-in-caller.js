// search=dfs board=null marks=any
const graph = [[1, 2], [3], [1, 3], []], all = [];
function dfs(v, path) {
  path.push(v);
  if (v === 3) {
    /*s*/ all.push([...path]);
    return;
  }
  for (const w of graph[v]) {
    dfs(w, path);
    path.pop();
  }
}
dfs(0, []);
console.log(all);
