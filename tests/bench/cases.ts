/** The hard sudoku less three givens. */
const LOOSE = "000000050010060070000070023000002000100603004000100000420030000090050040560000097";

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
  `program=sudoku&grid=${LOOSE}`,
  `program=sudoku&pick=fewest&grid=${LOOSE}`,
  "program=minimax",
  "program=alpha-beta",
  "program=dominoes&board=8x7",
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

/** By name: a sample, and the statements added to make it work harder. */
export const SAMPLES = {
  backpack: [
    "backpack-expressions.js",
    "for (let i = 0; i < 15; i++) { weights.push(2 + i % 7); values.push(9 + i); } console.log(bestValue(0, 80), exactFills(0, 70));",
  ],
  cryptarithm: ["cryptarithm-set-map.js", 'solveSum(["SEND", "MOD"], "MONY");'],
  delivery: [
    "delivery-swap-spread.js",
    "for (let i = 0; i < 5; i++) stops.push({ name: 's', at: [i * 7 % 10, i * 3 % 11] }); plan([...stops]);",
  ],
  knight: ["knight-var-globals.js", 'for (i = 0; i < 5; i++) board[i].fill(""); ride(0, 1, 1);'],
  noughts: [
    "noughts-module-exports.js",
    'for (let i = 0; i < 30; i++) module.exports.chooseMove([..."........."], "X");',
  ],
  palindromes: ["palindrome-cuts.js", 'console.log(palindromeCuts("a".repeat(18)).length);'],
  queens: ["queens-bitmask.js", "console.log(countQueens(13));"],
  sudoku: [
    "sudoku-class.js",
    'for (let i = 0; i < 2000; i++) { const s = new MiniSudoku([".....2", ".3..5.", "..6...", "...4..", ".1..2.", "4....."]); s.guesses = 0.5; s.solve(); }',
  ],
  timetable: ["timetable-colouring.ts", "console.log(schedule(term, 10).count);"],
  words: [
    "word-grid-callbacks.js",
    'for (const row of letters) row.fill("a"); console.log(countTraces("aaaaaaaaaa", 1, 1), traces("aaaaaaaaab", 0, 1, 1));',
  ],
};
