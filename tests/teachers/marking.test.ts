import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { explain } from "../../src/explain/explain.ts";
import { load } from "../../src/languages/engines.ts";
import { serve } from "../../src/runtime/serve.ts";
import { collect } from "../../src/teachers/mark/collect.ts";
import { toCsv } from "../../src/teachers/mark/csv.ts";
import { mark } from "../../src/teachers/mark/mark.ts";
import { namesFrom } from "../../src/teachers/mark/names.ts";
import { HOMEWORK, handIn, SOLUTIONS, uncopied, unpopped } from "./homework.ts";

const right = SOLUTIONS.javascript;
const connectTo = (prepared) => (onReply) => ({
  post: serve(onReply, () => load(prepared), explain),
  close() {},
});
const runner = { connectTo, signal: new AbortController().signal };
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [
        name,
        typeof data === "string" ? strToU8(data) : data,
      ]),
    ),
  );

test.each([
  ["all.zip/Ada Lovelace_1234_assignsubmission_file_/a.py", "Ada Lovelace"],
  ["all.zip/lovelaceada_LATE_12_3456_a.py", "lovelaceada"],
  ["all.zip/Week 2_al123_attempt_2027-01-05-10-00-00_a.py", "al123"],
  ["all.zip/12-34 - Ada Smith-Jones - Jan 5, 2027 1000 AM - a.py", "Ada Smith-Jones"],
  ["all.zip/week2/Ada/a.py", "Ada"],
  ["all.zip/week2/ada.py", "ada"],
])("%s is by %s", (path, name) => {
  expect(namesFrom([path, "all.zip/week2/Bob/a.py"])[0]).toBe(name);
});

test("a bad file in a zip costs only its own row", async () => {
  const zip = zipOf({
    "a.js": "let damaged;".repeat(99),
    "b.PY": new Uint8Array(Buffer.from("\uFEFFpass", "utf16le")),
    "c.json": handIn(" Zoë\n Li ", right),
    "d.pdf": "%PDF",
    "e.js": "x".repeat(200_001),
    "f.zip": zipOf({ "work/search.ts": "let f;", ".DS_Store": "" }),
    "g.zip": "not a zip",
    "__MACOSX/._a.js": "",
  });
  zip[34] = 0xff;
  const entries = await collect([new File([zip], "all.zip")]);
  expect(entries.map(({ name, code, problem }) => [name, problem ?? code.source])).toEqual([
    ["a", expect.stringMatching(/damaged or locked/)],
    ["b", "pass"],
    ["Zoë Li", right],
    ["d", expect.stringMatching(/d.pdf is not a hand-in/)],
    ["e", expect.stringMatching(/limit is 200 kB/)],
    ["f", "let f;"],
    ["g", expect.stringMatching(/damaged or locked/)],
  ]);
});

test("too many files are refused", async () => {
  const files = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`${i}.js`, ""]));
  await expect(collect([new File([zipOf(files)], "all.zip")])).rejects.toThrow(/1,000 files/);
});

test.each([
  ["right", right, 4, undefined],
  [
    "in TypeScript, with CRLF",
    right.replace("items)", "items: number[])").replaceAll("\n", "\r\n"),
    4,
    undefined,
  ],
  [
    "right only on what was shown",
    right.replace("items.length", "Math.min(3, items.length)"),
    3,
    "A wrong result, first at check 4",
  ],
  ["uncopied", uncopied(right), 1, "An answer is stored without a copy"],
  ["unpopped", unpopped(right), 1, "A mark is not taken back"],
  ["misnamed", right.replace("subsets", "powerSet"), 0, "The function has another name"],
  ["throwing", right.replace("go(0)", "items.x.y"), 0, "It stops with an error"],
  ["endless", right.replace("go(i + 1)", "go(start)"), 1, "The recursion does not end"],
  ["unclosed", right.slice(0, -3), 0, "It does not compile"],
  ["unchanged", HOMEWORK.code.javascript.starter, 0, "The starter, unchanged"],
  ["looping first", `${right}for (;;);`, 0, "It runs out of steps or time"],
])("a hand-in that is %s", async (_, source, passed, mistake) => {
  const claims = handIn("Ada", source).replace("{", '{"passed":4,');
  const [entry] = await collect([new File([claims], "ada.json")]);
  const result = await mark(entry, HOMEWORK, runner);
  expect([result.passed, result.mistake]).toEqual([passed, mistake]);
});

test("no name in the CSV is a formula, and every other is unchanged", () => {
  const formulae = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "=1\n2", "\t1"];
  const names = [...formulae, 'Li, "Zoë"', "Smith-Jones"];
  const marked = { results: [{ passed: true }], passed: 1, calls: 2 };
  const csv = toCsv(
    names.map((name) => ({ name, path: name, mark: marked })),
    HOMEWORK,
  );
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(csv).toMatch(/^\uFEFFname,passed,/);
  expect(data.map(({ name }) => name)).toEqual(
    names.map((name) => (formulae.includes(name) ? `'${name}` : name)),
  );
  expect(data[0]).toMatchObject({
    passed: "1",
    checks: "4",
    file: "'=1+1",
    "check 1": "1",
    "check 2": "0",
  });
});
