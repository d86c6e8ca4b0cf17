function flaw(result, { given: [width, height] }) {
  if (!Array.isArray(result) || !result.every(Array.isArray)) {
    return "The result should be a list of pairs, such as `[[2, 1], [1, 2]]`.";
  }
  if (result.length === 0) return "Nothing was added to `moves`.";
  if (result.flat().some((n) => n < 0)) return "A square is off the left or top edge.";
  if (result.some(([x, y]) => x >= width || y >= height)) {
    return "A square is off the right or bottom edge. The last column is `width - 1`, and the last row is `height - 1`.";
  }
  return "A square is missing or wrong. Column 0 and row 0 are on the board, and there are eight directions.";
}
