function findWords(rows, words) {
  const used = rows.map((row) => Array(row.length).fill(false));

  function spell(word, x, y) {
    if (rows[y]?.[x] !== word[0] || used[y][x]) return false;
    if (word.length === 1) return true;

    used[y][x] = true;
    let found = false;
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      found = spell(word.slice(1), x + dx, y + dy);
      if (found) break;
    }
    used[y][x] = false;
    return found;
  }

  function isInGrid(word) {
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < rows[y].length; x++) {
        if (spell(word, x, y)) return true;
      }
    }
    return false;
  }

  return words.filter(isInGrid);
}
