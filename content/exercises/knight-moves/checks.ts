import { type Case, inAnyOrder } from "../../../src/exercises/cases.ts";

function reaches(x: number, y: number, width: number, height: number, squares: string): Case {
  const expected = squares.match(/\d,\d/g)?.map((square) => square.split(",").map(Number)) ?? [];
  return inAnyOrder(`movesFrom(${x}, ${y}, ${width}, ${height})`, expected, (result) => {
    if (!Array.isArray(result) || !result.every(Array.isArray)) {
      return "The result should be a list of pairs, such as `[[2, 1], [1, 2]]`.";
    }
    if (result.length === 0) return "Nothing was added to `moves`.";
    if (result.flat().some((n) => Number(n) < 0)) return "A square is off the left or top edge.";
    if (result.some(([toX, toY]) => toX >= width || toY >= height)) {
      return "A square is off the right or bottom edge. The last column is `width - 1`, and the last row is `height - 1`.";
    }
    return "A square is missing or wrong. Column 0 and row 0 are on the board, and there are eight directions.";
  });
}

export default [
  reaches(0, 0, 3, 4, "2,1 1,2"),
  reaches(2, 2, 5, 5, "3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"),
  reaches(2, 1, 3, 4, "1,3 0,2 0,0"),
  reaches(1, 1, 3, 3, ""),
];
