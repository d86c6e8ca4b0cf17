function fewestCoins(coins, amount) {
  const memo = new Map();

  function fewest(left) {
    if (left < 0) return Infinity;
    if (left === 0) return 0;
    if (memo.has(left)) return memo.get(left);

    let best = Infinity;
    for (const coin of coins) {
      best = Math.min(best, 1 + fewest(left - coin));
    }
    memo.set(left, best);
    return best;
  }

  const best = fewest(amount);
  return best === Infinity ? -1 : best;
}
