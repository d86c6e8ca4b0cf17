// search=rob board=null finding=repeated-work solutions=any
const houses = [2, 7, 9, 3, 1, 4, 8, 2, 6, 5, 3, 9, 1, 7, 4, 6];
function rob(i, memo = {}) {
  if (i >= houses.length) return 0;
  if (memo[i] !== undefined) return memo[i];
  memo[i] = Math.max(houses[i] + rob(i + 2), rob(i + 1));
  return memo[i];
}
console.log(rob(0));
