// search=match board=null marks=any solutions=any
const likes = [[0, 1], [0], [1, 2], [2]];
const partner = [-1, -1, -1];
function match(u, seen) {
  for (const v of likes[u]) {
    if (seen[v]) continue;
    seen[v] = true;
    if (partner[v] < 0 || match(partner[v], seen)) {
      partner[v] = u;
      return true;
    }
  }
  return false;
}
console.log(likes.filter((_, u) => match(u, [false, false, false])).length);
