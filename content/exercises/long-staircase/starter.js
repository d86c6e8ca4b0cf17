function countClimbs(stairs) {
  function ways(left) {
    if (left < 0) return 0;
    if (left === 0) return 1;

    const total = ways(left - 1) + ways(left - 2) + ways(left - 3);
    return total;
  }

  return ways(stairs);
}
