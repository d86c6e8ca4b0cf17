import { counting, within } from "../../../src/exercises/cases.ts";

const WEIGHTS = "[41, 38, 35, 33, 30, 28, 25, 23, 21, 19, 17, 14, 12, 11, 9, 7, 5, 4, 3, 2]";

const mistakes = {
  low: "A branch that held an answer was cut. Prune only when success is impossible: check each `<` against `<=`.",
  high: "Some loads are counted that do not weigh exactly `target`, or are counted twice.",
};

export default [
  counting("countLoads([5, 3, 2, 1], 6)", 2, mistakes),
  counting("countLoads([4, 2, 1], 7)", 1, mistakes),
  within(
    20_000,
    "With a small target, most branches are too heavy long before the last weight.",
    counting(`countLoads(${WEIGHTS}, 50)`, 130, mistakes),
  ),
  within(
    20_000,
    "With a large target, most branches have skipped too much ever to reach it.",
    counting(`countLoads(${WEIGHTS}, 330)`, 130, mistakes),
  ),
];
