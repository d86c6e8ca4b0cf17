import { expect, test } from "vitest";
import listing from "../../../content/programs/knight.ts?listing";
import { readBreakpoint } from "../../../src/debugger/panels/code/readBreakpoint.ts";

test("reads numbers as people type them", () => {
  expect(readBreakpoint({ line: " 5 ", nth: "1,000" }, listing)).toEqual({
    kind: "line",
    line: 5,
    nth: 1000,
  });
  expect(
    readBreakpoint({ line: "2", variable: " x ", comparison: "<", value: "−1" }, listing),
  ).toEqual({
    kind: "line",
    line: 2,
    when: { variable: "x", is: "<", value: -1 },
  });
});

test.each([
  [{ line: "99" }, "“99” is not a line"],
  [{ line: "4" }, "never stops on line 4"],
  [{ line: "5", nth: "0" }, "“0”"],
  [{ line: "5", nth: "1,5" }, "“1,5”"],
  [{ line: "5", variable: "mov", comparison: "=", value: "1" }, "“mov”"],
  [{ line: "5", variable: "move", comparison: "=", value: "" }, "not a number"],
])("names what is wrong with %o", (fields, message) => {
  expect(readBreakpoint(fields, listing)).toContain(message);
});
