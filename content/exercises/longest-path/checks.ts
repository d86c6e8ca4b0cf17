import { counting } from "../../../src/exercises/cases.ts";

const mistakes = {
  low: "A longer path exists. Try all eight directions, keep the best, count this square too, and unmark it before you return.",
  high: "No path is that long. Take the largest of the eight results, not their sum, and count each square once.",
};

export default [
  counting("longestPath(3, 3, 0, 0)", 8, mistakes),
  counting("longestPath(3, 3, 1, 1)", 1, mistakes),
  counting("longestPath(4, 4, 0, 0)", 15, mistakes),
  counting("longestPath(4, 4, 1, 1)", 14, mistakes),
];
