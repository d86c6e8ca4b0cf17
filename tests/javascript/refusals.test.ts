import { execFileSync } from "node:child_process";
import { builtinModules } from "node:module";
import { expect, test } from "vitest";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { compileListing } from "../../src/languages/javascript/compiler/listing.ts";
import { load } from "../../src/languages/javascript/engine/load.ts";
import { Refusal } from "../../src/languages/refusal.ts";
import { resultOf, straight } from "./oracle.ts";

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

test.each([
  ['import fs from "node:fs";', /Paste the code/],
  ['const fs = require("fs");', /Paste the code/],
  ['export * from "./other.js";', /Paste the code/],
  ['import("./other.js");', /Paste the code/],
  ["async function f() {}", /Remove async/],
  ["await 1;", /Remove async/],
  ["const o = { async *all() {} };", /Async/],
  ["function* g() { const [a = yield] = []; }", /yield cannot/],
  ["function* g() {} g() instanceof g;", /no prototype/],
  ['document.getElementById("a");', /^document belongs to a web page/],
  ["setTimeout(() => {}, 1);", /^setTimeout runs code later/],
  ["new Promise(() => {});", /^Promise/],
  ['fetch("/");', /^fetch reaches outside/],
  ["process.argv[2];", /^process.argv/],
  ['eval("1");', /^eval hides/],
  ["globalThis.count = 0;", /top of the file/],
  ["Array.prototype.last = () => 1;", /built-in Array.prototype.last/],
  ["Object.assign(Math, {});", /built-in Math/],
  ["const shared = Array.prototype; shared.last = 1;", /built-in Array.prototype/],
  ["with ({}) {}", /with statement/],
  ["{ function f() {} } f();", /Move the function out/],
  ["function f(a) { a = 1; return arguments[0]; }", /rest parameter/],
  ["function f(a, g = () => a) { var a; }", /another name/],
  ["const o = { f() { return super.f(); } };", /only in a class/],
  ["namespace N { export const a = 1; }", /namespaces/],
  ["let a; namespace N.M { export const a = 1; }", /namespaces/],
  ["(function () { return arguments.callee; })();", /Give the function a name/],
  ["function f(a = arguments) { let arguments; }", /another name/],
  ['/(a)/.test("a"); RegExp.$1;', /^RegExp.\$1 could not be undone/],
  ["let a = ;", /^Syntax error: Unexpected token\.$/],
  ["let a; let a;", /^Syntax error: Identifier 'a' has already been declared\.$/],
  ['const a: string = "open;', /^Syntax error: Unterminated string/],
])("refuses %s with its line", (source, message) => {
  const refusal = refusalOf(() => compile(`\uFEFF// first\r\n\r\n${source}`));
  expect(refusal).toMatchObject({ line: 3, message: expect.stringMatching(message) });
});

test("refuses source that is too deep", () => {
  expect(refusalOf(() => compile(`1${"+1".repeat(50_000)}`)).message).toMatch(/deeply|stack/);
});

test("output grows in step with the source", () => {
  const lines = (count) => Array.from({ length: count }, (_, i) => `const v${i} = f(${i});`);
  const size = (count) => compile(`function f() { ${lines(count).join("\n")} }`).code.length;
  expect(size(800) / size(400)).toBeLessThan(2.2);
});

test("accepts the usual guards, and a variable of its own with a refused name", () => {
  const source = `const document = 1;
    if (typeof window !== "undefined") window.solve = 1;
    if (typeof module !== "undefined" && require.main === module) console.log(document);`;
  expect(resultOf(straight(source))).toEqual({ lines: ["1"] });
});

test.each([
  ["[1].forEach(step);", /called by name/],
  ["[1].forEach(() => step());", /called by name/],
  ["step(Math.random());", /cannot use Math.random/],
  ["console.table(1);", /cannot use console.table/],
])("a listing may not have %s", (statement, message) => {
  const source = `export function search() {\n// #region listing\nfunction step() {}\n// #endregion\n${statement}\n}`;
  expect(refusalOf(() => compileListing(source)).message).toMatch(message);
});

test("every global of Node either runs or is refused", () => {
  const list = "console.log(Object.getOwnPropertyNames(globalThis).join())";
  const names = execFileSync("node", ["-"], { input: list, encoding: "utf8" }).trim().split(",");
  const ours = names.filter(
    (name) =>
      !builtinModules.includes(name) &&
      !builtinModules.includes(`node:${name}`) &&
      !name.startsWith("_"),
  );
  const unknown = ours.filter(
    (name) => !refusalOf(() => compile(`${name};`)) && resultOf(straight(`${name};`)).error,
  );
  expect(unknown).toEqual([]);
});

test.each([
  ["a.js", 'const string = "abc"; console.log(1<string.length, 5>(2));', "true true"],
  ["", 'const string = "abc"; console.log(1<string.length, 5>(2));', "true true"],
  ["", "console.log(new Array<number>(2).length);", "2"],
  ["a.ts", "console.log(`\nnamespace N {`.length as number);", "14"],
  ["a.mjs", "if (import.meta.main) console.log(this);", "undefined"],
])("%j reads %s", (name, source, printed) => {
  const run = load(compile(source, name))();
  run.run(99);
  expect(resultOf(run)).toEqual({ lines: [printed] });
});

test("types in a .js file are named", () => {
  expect(refusalOf(() => compile("let a: number;", "a.js")).message).toMatch(/TypeScript/);
});
