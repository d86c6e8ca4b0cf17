function canBuild(length, rods) {
  const memo = new Map();

  function fits(left) {
    if (left < 0) return false;
    if (left === 0) return true;
    if (memo.get(left)) return memo.get(left);

    let possible = false;
    for (const rod of rods) {
      possible = possible || fits(left - rod);
    }
    memo.set(left, possible);
    return possible;
  }

  return fits(length);
}
