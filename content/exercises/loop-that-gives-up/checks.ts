import { counting } from "../../../src/exercises/cases.ts";

const mistakes = {
  low: "Loops are ending early. When a deeper call comes back, does its caller carry on from the digit that it had reached?",
  high: "Some codes have the same digit twice in a row, or are counted twice.",
};

export default [
  counting("countCodes(2, 3)", 6, mistakes),
  counting("countCodes(3, 3)", 12, mistakes),
  counting("countCodes(4, 5)", 320, mistakes),
  counting("countCodes(1, 4)", 4, mistakes),
];
