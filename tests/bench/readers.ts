/**
 * `npx tsx tests/bench/readers.ts [name…]` times the sample programs, at larger sizes, natively and
 * through the engine with history on. Each gets a process of its own, and times are CPU times.
 */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { transform } from "sucrase";
import { compile } from "../../src/compiler/compile.ts";
import { load } from "../../src/runtime/engine/load.ts";
import { Solver } from "../../src/runtime/solver.ts";
import { ms, printTable, times } from "./measure.ts";

/** By name: a sample, and the statements added to make it work harder. */
const CASES = {
  backpack: [
    "backpack-expressions.js",
    "for (let i = 0; i < 15; i++) { weights.push(2 + i % 7); values.push(9 + i); } console.log(bestValue(0, 80), exactFills(0, 70));",
  ],
  cryptarithm: ["cryptarithm-set-map.js", 'solveSum(["SEND", "MOD"], "MONY");'],
  delivery: [
    "delivery-swap-spread.js",
    "for (let i = 0; i < 5; i++) stops.push({ name: 's', at: [i * 7 % 10, i * 3 % 11] }); plan([...stops]);",
  ],
  knight: [
    "knight-var-globals.js",
    'for (n = 0; n < 20; n++) { for (i = 0; i < 5; i++) board[i].fill(""); if (n < 1) ride(0, 1, 1); }',
  ],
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

function cpu(work) {
  const began = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(began);
  return { time: (user + system) / 1000, result };
}

const best = (work) => Math.min(...[1, 2, 3].map(() => cpu(work).time));

function measure(name) {
  const [file, more] = CASES[name];
  const source = `${readFileSync(`tests/compiler/samples/${file}`, "utf8")}\n${more}`;
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  // Comments keep the host from sharing one compilation, and what it has learnt, between rounds.
  const fresh = (text) => `${text}\n// ${Math.random()}`;
  const native = best(() =>
    new Function("console", "module", fresh(code.replaceAll("export ", "")))({ log() {} }, {}),
  );

  const compiled = cpu(() => compile(source));
  const travel = (solver, from, move) =>
    solver.answer({ topic: "travel", from, move, breakpoints: [] }).view.step;
  let solver: Solver;
  let last = 0;
  const engine = best(() => {
    solver = new Solver(load({ ...compiled.result, code: fresh(compiled.result.code) }));
    last = travel(solver, 0, { to: "end" });
  });
  const from = travel(solver, last, { to: "step", step: Math.floor(last * 0.95) });
  const back = [0, 1, 2].map(
    (i) => cpu(() => travel(solver, from - i, { by: "step", back: true })).time,
  );
  return {
    Program: name,
    Steps: last.toLocaleString("en"),
    Native: ms(native),
    Engine: times(engine / native),
    "Step back": ms(Math.max(...back)),
    Compile: ms(compiled.time),
  };
}

const [first, ...rest] = process.argv.slice(2);
if (first === "--one") console.log(JSON.stringify(measure(rest[0])));
else {
  const apart = (name) =>
    JSON.parse(
      execFileSync(process.execPath, [...process.execArgv, process.argv[1], "--one", name]),
    );
  printTable("readers", (first ? [first, ...rest] : Object.keys(CASES)).map(apart));
}
