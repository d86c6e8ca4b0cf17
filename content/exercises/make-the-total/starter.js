function stampSets(values, total) {
  const found = [];
  const stamps = [];

  function extend(start, missing) {
    // Is `missing` zero, or below? If not, try each value from `start` on.
  }

  extend(0, total);
  return found;
}
