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

const objectMemo = (keys) => `const memo = {};
for (let i = 0; i < ${keys}; i++) memo[i + "," + (i % 7)] = i;
console.log(memo["7,0"]);`;

const mapMemo = (side) => `const memo = new Map();
function routes(a, b) {
  if (a === 0 || b === 0) return 1;
  const key = a + "," + b;
  if (!memo.has(key)) memo.set(key, (routes(a - 1, b) + routes(a, b - 1)) % 1000007);
  return memo.get(key);
}
console.log(routes(${side}, ${side}));`;

const permutations = (n) => `const all = [], path = [], used = [];
function extend() {
  if (path.length === ${n}) return all.push([...path]);
  for (let i = 0; i < ${n}; i++) {
    if (used[i]) continue;
    used[i] = true; path.push(i); extend(); path.pop(); used[i] = false;
  }
}
extend();`;

/** Programs that hold much, most at two sizes about ten times apart. */
export const LARGE_STATES = {
  "object memo, 10⁵ keys": { source: objectMemo(1e5) },
  "object memo, 10⁶ keys": { source: objectMemo(1e6) },
  "Map memo, 10⁵ keys": { source: mapMemo(316) },
  "Map memo, 10⁶ keys": { source: mapMemo(1000) },
  "permutations of 8": { source: permutations(8) },
  "permutations of 9": { source: permutations(9) },
  "runaway with copies": {
    source: `function combine(target, path) {
      if (target === 0) return;
      for (const part of [2, 3, 6, 7]) combine(target - part, [...path, part]);
    }
    combine(7, []);`,
  },
  "endless rows": {
    source: "const rows = [];\nwhile (true) rows.push(new Array(1000).fill(0));",
    endless: true,
  },
  "grid of long strings": {
    source: `const grid = Array.from({ length: 300 }, () => new Array(300).fill("x".repeat(500)));
    for (let y = 0; y < 300; y++) for (let x = 0; x < 300; x++) grid[y][x] += y;`,
  },
  "queens by generators": {
    source: `function* queens(n, columns) {
      if (columns.length === n) yield [...columns];
      for (let c = 0; c < n; c++) {
        if (!isSafe(columns, c)) continue;
        columns.push(c); yield* queens(n, columns); columns.pop();
      }
    }
    function isSafe(columns, c) {
      for (let r = 0; r < columns.length; r++)
        if (columns[r] === c || Math.abs(columns[r] - c) === columns.length - r) return false;
      return true;
    }
    console.log([...queens(11, [])].length);`,
  },
};

/** By name: the ith piece of a long source. */
export const LONG_SOURCES = {
  functions: (i) => `function f${i}(n) {
  let total = ${i};
  for (let k = 0; k < n; k++) total += f${i}(n - 1);
  return total;
}
f${i}(2);\n`,
  variables: (i) => `let v${i} = ${i} + 1;\n`,
  data: (i) => `var row = [${Array.from({ length: 300 }, (_, k) => (i * k) % 10).join(", ")}];\n`,
};

export function longSource(name, size) {
  let source = "";
  for (let i = 1; source.length < size; i++) source += LONG_SOURCES[name](i);
  return source;
}
