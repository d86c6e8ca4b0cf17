import { counting, within } from "../../../src/exercises/cases.ts";

const mistakes = {
  low: "Good placements are being lost. After an attacked square, the loop must go on to the next column.",
  high: "Some of these boards have queens that attack each other. Every queen needs testing.",
};
const advice = "The search still goes deeper below a queen that is already attacked.";

export default [
  counting("countQueens(4)", 2, mistakes),
  counting("countQueens(5)", 10, mistakes),
  within(100_000, advice, counting("countQueens(7)", 40, mistakes)),
  within(100_000, advice, counting("countQueens(8)", 92, mistakes)),
];
