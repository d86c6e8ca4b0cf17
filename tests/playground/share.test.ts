import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fileName, readFile } from "../../src/playground/files.ts";
import { pack, unpack } from "../../src/playground/share.ts";
import { CODE, LINK_V1 } from "./fixtures.ts";

const linkTo = (data) => `1.${deflateSync(JSON.stringify(data)).toString("base64url")}`;

test("a version 1 link still opens, also when mail has wrapped it", async () => {
  expect(await unpack(LINK_V1)).toEqual(CODE);
  expect(await unpack(LINK_V1.replace(/.{40}/g, "$&\n "))).toEqual(CODE);
});

test("any code survives a link", async () => {
  const source = fc.string({ unit: "grapheme" }).filter((text) => !/[\r\uFEFF]/.test(text));
  const from = { program: "knight", params: { board: "3x4" } };
  await fc.assert(
    fc.asyncProperty(source, async (source) => {
      const link = await pack({ name: "n", source, from });
      expect(link).toMatch(/^1\.[\w-]+$/);
      expect(await unpack(link)).toEqual({ name: "n", source, from });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each([
  ["cut short", LINK_V1.slice(0, -9), /damaged/],
  ["with one letter wrong", LINK_V1.replace(/(?<=^.{30})./, "_"), /damaged/],
  ["of no data", "", /damaged/],
  ["of other data", linkTo({ source: 3 }), /damaged/],
  ["from a later version", "2.abc", /newer/],
  ["over the limit", linkTo({ name: "", source: "x".repeat(200_001) }), /limit is 200 kB/],
  ["that unpacks to 20 MB", linkTo({ name: "", source: "x".repeat(2e7) }), /limit of 200 kB/],
])("refuses a link %s", async (_, link, message) => {
  await expect(unpack(link)).rejects.toThrow(message);
});

test("reads a file with a BOM and CRLF", async () => {
  const code = await readFile(new File(["\uFEFFlet é;\r\né = 1;\r\n"], "a.js"));
  expect(code).toEqual({ name: "a.js", source: "let é;\né = 1;\n" });
});

test("refuses a large file and a binary one by name", async () => {
  await expect(readFile(new File(["x".repeat(200_001)], "big.js"))).rejects.toThrow(
    /big.js is 201/,
  );
  await expect(readFile(new File(["a\0b"], "cat.png"))).rejects.toThrow(/cat.png is not text/);
});

test.each([
  ["solver.ts", "", "solver.ts"],
  ["Knight, 5 × 5", "let a;", "knight-5-5.js"],
  ["Latin square", "let a: number;", "latin-square.ts"],
  ["", "", "search.js"],
])("the draft %j with %j downloads as %s", async (name, source, file) => {
  expect(await fileName({ name, source })).toBe(file);
});
