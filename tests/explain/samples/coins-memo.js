// search=ways board=null
function ways(amount, i, coins, memo = {}) {
  const key = amount + ":" + i;
  if (key in memo) return memo[key];
  if (amount === 0) return 1;
  if (amount < 0 || i === coins.length) return 0;
  memo[key] = ways(amount - coins[i], i, coins, memo) + ways(amount, i + 1, coins, memo);
  return memo[key];
}
console.log(ways(12, 0, [1, 2, 5]));
