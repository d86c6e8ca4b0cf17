function countChange(coins, amount) {
  const memo = new Map();

  function ways(index, left) {
    if (left === 0) return 1;
    if (left < 0 || index === coins.length) return 0;

    const key = `${index},${left}`;
    if (memo.has(key)) return memo.get(key);

    const total = ways(index, left - coins[index]) + ways(index + 1, left);
    memo.set(key, total);
    return total;
  }

  return ways(0, amount);
}
