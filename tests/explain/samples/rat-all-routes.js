// search=findPath board=mat
function findPath(mat, r, c, route, ans) {
  const n = mat.length;
  if (r === n - 1 && c === n - 1) {
    /*s*/ ans.push(route);
    return;
  }
  /*m*/ mat[r][c] = 0;
  for (const [d, dr, dc] of [["D", 1, 0], ["L", 0, -1], ["R", 0, 1], ["U", -1, 0]]) {
    const nr = r + dr, nc = c + dc;
    if (nr >= 0 && nc >= 0 && nr < n && nc < n && mat[nr][nc] === 1) findPath(mat, nr, nc, route + d, ans);
  }
  mat[r][c] = 1;
}
const ans = [];
findPath([[1, 0, 0, 0], [1, 1, 0, 1], [1, 1, 0, 0], [0, 1, 1, 1]], 0, 0, "", ans);
console.log(ans);
