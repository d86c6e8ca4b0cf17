import { counting, within } from "../../../src/exercises/cases.ts";

const mistakes = {
  zero: "No row was found. With `k` numbers between them, a pair's places differ by `k + 1`, and both need clearing afterwards.",
  low: "Some rows are missing. Can a pair reach the last place? Are mirror images counted?",
  high: "Too many rows. Both places must be free and inside the row, and each number is placed once.",
};

export default [
  counting("countRows(3)", 2, mistakes),
  counting("countRows(4)", 2, mistakes),
  counting("countRows(5)", 0, mistakes),
  within(
    200_000,
    "Place both copies of a number together, so that a bad distance is never built on.",
    counting("countRows(7)", 52, mistakes),
  ),
];
