import { type Case, exactly } from "../../../src/exercises/cases.ts";

function wins(stones: number, takes: number[], expected: boolean): Case {
  return exactly(`canWin(${stones}, [${takes.join(", ")}])`, expected, () =>
    expected
      ? "There is a winning move. One is enough, so try them all before you return `false`."
      : "Every move loses here. The recursive call answers for your opponent, and no move may take more stones than there are.",
  );
}

export default [
  wins(3, [1, 2, 3], true),
  wins(4, [1, 2, 3], false),
  wins(1, [2, 3], false),
  wins(13, [1, 3, 4], true),
  wins(14, [1, 3, 4], false),
];
