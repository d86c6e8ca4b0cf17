import { type Case, exactly, within } from "../../../src/exercises/cases.ts";

function escapes(rows: string, expected: boolean): Case {
  const maze = rows.split(" ").map((row) => `"${row}"`);
  return exactly(`canEscape([${maze.join(", ")}])`, expected, () =>
    expected
      ? "There is a way out. Is a square marked before it is tested, or is a direction missing?"
      : "There is no way out, so the result should be `false`. Walls must still stop the walker.",
  );
}

export default [
  escapes("..# #.# #.E", true),
  escapes(".#... .#.#. ...#E", true),
  escapes("..# .## #.E", false),
  within(
    2000,
    "The walker is trying every route through the hall. It needs to visit each square only once.",
    escapes("...... ...... ...... ...... .....# ....#E", false),
  ),
];
