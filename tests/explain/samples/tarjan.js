// search=connect board=null marks=any solutions=any
const g = [[1], [2, 3], [0], [4], [5], [3]];
const index = [], low = [], stack = [], on = [], parts = [];
let clock = 0;
function connect(v) {
  index[v] = low[v] = clock++;
  stack.push(v);
  on[v] = true;
  for (const w of g[v]) {
    if (index[w] === undefined) {
      connect(w);
      low[v] = Math.min(low[v], low[w]);
    } else if (on[w]) low[v] = Math.min(low[v], index[w]);
  }
  if (low[v] === index[v]) {
    const part = [];
    do {
      part.push(stack.pop());
      on[part.at(-1)] = false;
    } while (part.at(-1) !== v);
    parts.push(part);
  }
}
connect(0);
console.log(parts);
