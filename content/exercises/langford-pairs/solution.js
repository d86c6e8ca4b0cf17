function countRows(n) {
  const row = Array(2 * n).fill(0);

  function place(k) {
    if (k === 0) {
      return 1; // @solution
    }
    let count = 0;
    for (let i = 0; i + k + 1 < row.length; i++) {
      if (row[i] !== 0 || row[i + k + 1] !== 0) continue;
      row[i] = row[i + k + 1] = k; // @mark
      count += place(k - 1);
      row[i] = row[i + k + 1] = 0; // @unmark
    }
    return count;
  }

  return place(n);
}
