function countQueens(size) {
  const columns = [];

  function isAttacked(x, y) {
    for (let row = 0; row < y; row++) {
      const apart = Math.abs(columns[row] - x);
      if (apart === 0 || apart === y - row) return true;
    }
    return false;
  }

  function place(y) {
    if (y === size) return columns.some(isAttacked) ? 0 : 1;

    let count = 0;
    for (let x = 0; x < size; x++) {
      columns.push(x); // @mark
      count += place(y + 1);
      columns.pop(); // @unmark
    }
    return count;
  }

  return place(0);
}
