function countClimbs(stairs) {
  const memo = new Map();

  function ways(left) {
    if (left < 0) return 0;
    if (left === 0) return 1;
    if (memo.has(left)) return memo.get(left);

    const total = ways(left - 1) + ways(left - 2) + ways(left - 3);
    memo.set(left, total);
    return total;
  }

  return ways(stairs);
}
