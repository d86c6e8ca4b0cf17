import { expect, test } from "vitest";
import { nameAfter } from "../../src/playground/drafts/naming.ts";
import { EXAMPLES } from "../../src/playground/examples.ts";
import { prepare } from "../../src/playground/program.ts";

const [knight] = EXAMPLES;
const own = "function ok() {}\nconst solve = (n) => {\n  if (ok()) solve(n - 1);\n};";

test("code that replaces an example is named after its longest function", () => {
  expect(nameAfter(knight, own)).toBe("solve");
  expect(nameAfter(knight, "")).toBe("Untitled");
  expect(nameAfter({ name: "Untitled", source: "" }, own)).toBe("solve");
});

test("an edited example keeps its name, and so does a draft that the reader named", () => {
  expect(nameAfter(knight, knight.source.replace("4", "5"))).toBe(knight.name);
  expect(nameAfter({ name: "Homework", source: "" }, own)).toBe("Homework");
});

test.each([
  ["Python", "def solve(n):\n    return n"],
  ["C or C++", "#include <vector>\nint main() {}"],
  ["Java or C#", "class Solution {\n  public int count(int n) { return n; }\n}"],
])("a paste of %s is recognised", (language, source) => {
  expect(() => prepare(source)).toThrow(`This looks like ${language}.`);
});

test("another language inside a string is no reason to refuse", () => {
  expect(() => prepare("const text = `\ndef solve(n):\n`;")).not.toThrow();
});
