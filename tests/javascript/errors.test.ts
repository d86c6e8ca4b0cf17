import { expect, test } from "vitest";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { inSourceWords } from "../../src/languages/javascript/engine/errors.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { asJson } from "../../src/runtime/json.ts";
import { Recording } from "../../src/runtime/recording.ts";
import { resultOf, straight } from "./oracle.ts";

test.each([
  ["if (a.length &&\n  a[0] &&\n  a[5][0]) {}", 4],
  ["a\n  .map((x) => x)\n  .missing()\n  .join();", 4],
  ["a.missing(\n  a[0],\n  a.length);", 2],
  ["const b = [\n  f(1),\n  a[f(5)].x,\n];", 4],
  ["f(\n  a[0] +\n  nowhere);", 4],
])("the throw in %j is on line %i", (source, line) => {
  const { outcome, stack } = straight(`const a = [1], f = (n) => n;\n${source}`).moment(1);
  expect([outcome.line, stack[0].stop.line]).toEqual([line, line]);
});

test.each([
  [
    "undefined is not an object (evaluating '$e.board$0_[nx$3_][ny$3_]')",
    "undefined is not an object",
  ],
  [
    "$t7.go is not a function. (In '$t7.go($a0)', '$t7.go' is undefined)",
    "(intermediate value).go is not a function",
  ],
  [
    "can't access property 1, $e.$up.board$0_[x$1_] is undefined",
    "can't access property 1, board[x] is undefined",
  ],
  ["$Math.flor is not a function", "Math.flor is not a function"],
  ["It costs $5", "It costs $5"],
])("%s is put in the reader's words", (message, words) => {
  expect(inSourceWords(message)).toBe(words);
});

test("an error that was never thrown shows none of the engine's stack", () => {
  expect(resultOf(straight('console.log(new Error("no").stack)')).lines).toEqual(["Error: no"]);
});

test("a run stops at a debugger statement, and a link's route does not", () => {
  const source = "for (let k = 0; k < 20; k++) {\n  if (k === 7) debugger;\n}";
  const recording = new Recording(load(compile(source)));
  const move = { by: "breakpoint" };
  const { view } = recording.answer({ topic: "travel", from: 0, move, breakpoints: [] });
  expect(view.stack[0].variables).toEqual({ k: 7 });
  expect(recording.answer({ topic: "peek", from: 0, move }).outcome.kind).toBe("returned");
});

test("every key of a Map has its own text", () => {
  const source = 'const m = new Map([[{ x: 1 }, 1], [{ x: 1 }, 2], [1, 3], ["1", 4]]);';
  expect(asJson(straight(source).moment(0).outer.m)).toEqual({
    "{x: 1}": 1,
    "{x: 1} (2)": 2,
    1: 3,
    '"1"': 4,
  });
});

test.each([
  ['process.stdout.write("a");', true],
  ["const { log } = console;", true],
  ["// console", false],
])("whether %s prints is known", (source, prints) => {
  expect(compile(source).info.prints).toBe(prints);
});
