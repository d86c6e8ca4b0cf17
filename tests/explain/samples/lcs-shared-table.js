// search=lcs board=null finding=shared-rows
const a = "abcde", b = "badce";
const dp = new Array(a.length).fill(new Array(b.length).fill(-1));
function lcs(i, j) {
  if (i === a.length || j === b.length) return 0;
  if (dp[i][j] !== -1) return dp[i][j];
  dp[i][j] = a[i] === b[j] ? 1 + lcs(i + 1, j + 1) : Math.max(lcs(i + 1, j), lcs(i, j + 1));
  return dp[i][j];
}
console.log(lcs(0, 0));
