function flaw(board, { given: [width, height, x, y] }) {
  if (board === null) {
    return "There is a tour from here, so the search gave up too early. After a move fails, is the square unmarked and the next move tried?";
  }
  const isRow = (row) => Array.isArray(row) && row.length === width;
  if (!Array.isArray(board) || board.length !== height || !board.every(isRow)) {
    return `The result should be the board: ${height} rows of ${width} numbers.`;
  }
  const cells = board.flat();
  const free = cells.filter((cell) => cell === -1).length;
  if (free === 1) return "One square is still free: the search calls the board full a move early.";
  if (free > 1) {
    return `${free} squares are free. Either success comes too early, or squares are unmarked on the way back from a tour.`;
  }
  if (cells[y * width + x] !== 0) return `The start, (${x}, ${y}), should hold move 0.`;
  for (let move = 1; move < cells.length; move++) {
    const [from, to] = [cells.indexOf(move - 1), cells.indexOf(move)];
    const across = (to % width) - (from % width);
    const down = Math.floor(to / width) - Math.floor(from / width);
    if (to < 0 || Math.abs(across * down) !== 2) {
      return `Move ${move} is missing, or is not a knight's move from move ${move - 1}. A mark from a failed attempt may have been left behind.`;
    }
  }
}
