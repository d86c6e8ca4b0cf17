import { expect, test } from "vitest";
import { uncalled } from "../../src/languages/javascript/syntax/uncalled.ts";

test.each([
  ["function solve(n, seen) {}", "solve(n, seen)"],
  ["var solveQueens = function (n) { const go = () => go(); go(); };", "solveQueens(n)"],
  ["export const solve = (n: number): number => n;", "solve(n: number)"],
  ["const solve: Solver = n => n;", "solve(n)"],
  ["function solve(a) { help(); }\nfunction help() {}\nmodule.exports = { solve };", "solve(a)"],
  ["function solve(a) {}\nexport { solve };", "solve(a)"],
  ["function solve(a) {}\nexport default solve;", "solve(a)"],
  ["exports.solve = function (a) {};", "exports.solve(a)"],
  ["module.exports = { solve(a) {} };", "module.exports.solve(a)"],
  ["module.exports = function (a) {};", "module.exports(a)"],
  ["class Solver { constructor(n) {} }", "new Solver(n)"],
  ["function make() {}\nconst board = make();\nfunction go(n) { go(n - 1); }", "go(n)"],
  ["const board = Array.from({ length: 3 }, () => []);\nfunction go(n) {}", "go(n)"],
  ["function lösen(größe) { lösen(0); }", "lösen(größe)"],
])("asks for the call in %j", (source, call) => {
  const { callee, params } = uncalled(source);
  expect(callee + params).toBe(call);
});

test.each([
  "console.log(1);",
  "function solve() {}\nsolve();",
  "function solve() {}\n[1].forEach(solve);",
  "function go() { go(); }\nfunction spare() { spare(); }\nconst result = go();",
  "function solve() {}\nfunction spare() {}\nexport const result = solve();",
  "function go() { go(); }\n(function main() { go(); })();",
  "class Solver { run() {} }\nnew Solver().run();",
  "const api = { solve() {} };\napi.solve();",
  "function solve() {}\nif (require.main === module) solve();",
])("does not ask in %j", (source) => {
  expect(uncalled(source)).toBeUndefined();
});
