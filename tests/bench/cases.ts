/** Searches that end, as they are spelled in an address. */
export const WHOLE_RUNS = [
  "program=knight&board=5x5",
  "program=knight&board=5x5&start=2,0&order=HCFADGBE",
  "program=knight&board=4x7&start=1,2",
  "program=knight&board=10x3&start=4,0",
  "program=knight-2003&board=5x5&start=2,2",
  "program=knight-pruned&board=6x5",
  "program=warnsdorff&board=5x5&start=2,2",
  "program=maze&walls=000000-000000-000000-000000-000000&find=all",
  "program=queens&board=11x11",
  "program=sudoku&grid=hard",
  "program=sudoku&grid=hard&pick=fewest",
  "program=minimax",
  "program=alpha-beta",
];

/** Searches of more than 10⁹ steps. */
export const LONG_RUNS = [
  "program=knight&board=8x8",
  "program=knight-pruned&board=7x7",
  "program=warnsdorff&board=8x8",
  `program=maze&find=all&walls=${Array(9).fill("000000000").join("-")}`,
  "program=queens&board=16x16",
  `program=sudoku&grid=${"0".repeat(81)}`,
];
