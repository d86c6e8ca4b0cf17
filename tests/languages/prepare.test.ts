import { expect, test } from "vitest";
import { prepare } from "../../src/languages/prepare.ts";

const prepared = (source) => prepare({ name: "", source });

test.each([
  ["bool place(int row) {\n  return true;\n}", 1, /C, C\+\+ or Java/],
  ["#include <vector>\nint main() {}", 1, /looks like C or C\+\+/],
  ["class Solution {\n  public int count(int n) { return n; }\n}", 2, /looks like Java or C#/],
  ["<html><body>\n<script>\nf();\n</script>", 1, /HTML page\. Keep only the code between/],
  ["let a = 1;\na = a – 1;", 2, /en dash \(U\+2013\) in column 7/],
  ["let a: number = 1;\n\u200ba++;", 2, /zero-width space/],
  ["let a;\na = “text”;", 2, /curly quotation mark/],
  ["function f(n) {\n  if (n) {\n    return 1;\n}\nf(1);", 2, /\{ on this line is never closed/],
  ["function f(n) {\n  if (n) {\n    return 1;\n  }\nf(1);", 1, /\{ on this line is never closed/],
  ["function f(n) {\n  g(n;\n}", 2, /\( on this line is never closed/],
  ["f();\n}\ng();", 2, /closes nothing/],
  [`// ${"é".repeat(100_000)}`, 0, /limit is 200 kB/],
])("%j is refused on line %i", async (source, line, message) => {
  await expect(prepared(source)).rejects.toMatchObject({
    line,
    message: expect.stringMatching(message),
  });
});

test.each([
  ["```js\nf();\n```", "\nf();\n"],
  ["\uFEFF```\r\nf();", "\nf();"],
  ["Here's the code:\n```javascript\nf();\n```\nIt works.", "\n\nf();\n\n"],
  ["/*\n```\nexample\n```\n*/", "/*\n```\nexample\n```\n*/"],
  ["const text = `\ndef solve(n): –\n`;", "const text = `\ndef solve(n): –\n`;"],
])("%j runs as %j", async (pasted, source) => {
  expect((await prepared(pasted)).source).toBe(source);
});
