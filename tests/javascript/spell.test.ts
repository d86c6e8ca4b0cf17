import { expect, test } from "vitest";
import { spell } from "../../src/languages/javascript/spell.ts";
import type { Composite, Value } from "../../src/runtime/value.ts";
import { sameValue } from "../../src/runtime/value.ts";

const object = (label: string, entries: [string, Value][], more = 0): Composite => ({
  kind: "object",
  label,
  entries,
  more,
});

test.each<[Value, string]>([
  [-0, "-0"],
  [10n, "10n"],
  [undefined, "undefined"],
  ['say "hi"', '"say \\"hi\\""'],
  [[[1, 2], []], "[[1, 2], []]"],
  [Array(40).fill(0), "Array(40)"],
  [object("Object", [["x", 1]]), "{x: 1}"],
  [object("Point", [["x", 1]]), "Point {x: 1}"],
  [object("Point", [["x", 1]], 5), "Point"],
])("spells %o as %s", (value, text) => {
  expect(spell(value)).toBe(text);
});

test("compares values in depth", () => {
  expect(sameValue([[1, Number.NaN]], [[1, Number.NaN]])).toBe(true);
  expect(sameValue([[1, 2]], [[1, 3]])).toBe(false);
  expect(sameValue([1], [1, 1])).toBe(false);
  expect(sameValue(object("Object", [["x", 1]]), object("Object", [["y", 1]]))).toBe(false);
  expect(sameValue(object("Map(200)", [], 200), object("Map(201)", [], 201))).toBe(false);
});
