function stampSets(values, total) {
  const found = [];
  const stamps = [];

  function extend(start, missing) {
    if (missing < 0) return;
    if (missing === 0) {
      found.push([...stamps]); // @solution
      return;
    }
    for (let i = start; i < values.length; i++) {
      stamps.push(values[i]); // @mark
      extend(i, missing - values[i]);
      stamps.pop(); // @unmark
    }
  }

  extend(0, total);
  return found;
}
