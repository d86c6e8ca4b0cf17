// search=hasCycle board=null marks=any solutions=any
function canFinish(n, prerequisites) {
  const adj = Array.from({ length: n }, () => []);
  for (const [a, b] of prerequisites) adj[b].push(a);
  const state = new Array(n).fill(0);
  function hasCycle(v) {
    if (state[v] === 1) return true;
    if (state[v] === 2) return false;
    state[v] = 1;
    for (const w of adj[v]) if (hasCycle(w)) return true;
    state[v] = 2;
    return false;
  }
  for (let v = 0; v < n; v++) if (hasCycle(v)) return false;
  return true;
}
console.log(canFinish(6, [[1, 0], [2, 0], [3, 1], [3, 2], [4, 3], [5, 3]]));
