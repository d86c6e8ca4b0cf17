import { counting, within } from "../../../src/exercises/cases.ts";

const mistakes = {
  low: "The maximiser missed a better move. Check the test that cuts its loop short.",
  high: "The minimiser missed a better reply. Check the test that cuts its loop short.",
};

export default [
  counting("bestScore([[5, 2], [4, 3]])", 3, mistakes),
  counting("bestScore([[[1, 8], [6, 2]], [[9, 3], [4, 5]]])", 6, mistakes),
  within(
    9,
    "Once a reply scores 5 or less, the minimiser's other replies cannot matter.",
    counting("bestScore([[6, 5], [3, 9, 8, 7], [2, 1, 9, 9]])", 5, mistakes),
  ),
];
