// search=dfs board=null finding=shared-rows marks=any solutions=any
const n = 5;
const adj = new Array(n).fill([]);
for (const [a, b] of [[0, 1], [1, 2], [3, 4]]) adj[a].push(b);
const seen = new Set();
function dfs(v) {
  seen.add(v);
  for (const w of adj[v]) if (!seen.has(w)) dfs(w);
}
dfs(0);
console.log(seen);
