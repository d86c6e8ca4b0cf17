import { expect, test } from "vitest";
import { nameAfter } from "../../src/playground/drafts/naming.ts";
import { EXAMPLES } from "../../src/playground/examples.ts";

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
