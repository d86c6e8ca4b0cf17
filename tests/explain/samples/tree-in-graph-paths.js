// search=dfs board=null
const adj = [[1, 2], [0, 3, 4], [0], [1], [1]];
const visited = [], path = [];
function dfs(v, goal) {
  visited[v] = true;
  /*m*/ path.push(v);
  if (v === goal) {
    /*s*/ console.log(path.join(" "));
  }
  for (const w of adj[v]) if (!visited[w]) dfs(w, goal);
  path.pop();
}
dfs(0, 4);
