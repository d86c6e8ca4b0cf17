/** Samples of every stored format. They must always open. */
import { expect, test } from "vitest";
import { readHandIn, writeHandIn } from "../../src/exercises/handIn.ts";
import { toHtml } from "../../src/exercises/markdown.ts";
import {
  exerciseKey,
  forStudents,
  keysOf,
  readExerciseFile,
  unpackExercise,
  writeExercise,
} from "../../src/exercises/sharing.ts";
import { packJson } from "../../src/playground/packing.ts";
import { fromDraft } from "../../src/teachers/set/plan.ts";
import { HOMEWORK } from "./homework.ts";

const LINK =
  "1.eJxdjssKgzAURH9FppsKQUHaTaCL_kPBRRFMk0uTKirJ7QvJv5eIUNrlzMCZM4Md9wSJ09NpggCr0EGi9o4pazm1bQEB6wYOkGccjSnQCOjREOSMm3qooL2bOKXAyjN5SJRlZskTosD0ZjsOv_NmXaOAtqS7xJ6hVd__Q7FIbKscX9LaDYcqTwf0mkgzGcidwOVurrTIJFqA3MfYxA8n9EzV";
const FILE = `{"knightstep":"exercise","version":1,"title":"Twice","task":"Write \`twice\`.","hints":["Add."],"code":{"javascript":{"starter":"// here","solution":"const twice = (n) => 2 * n;"},"python":{"starter":"# here"}},"checks":[{"call":{"javascript":"twice(2)","python":"twice(n=2)"},"expected":4,"budget":{"calls":5}},{"call":"twice(1/0)","expected":{"$number":"Infinity"},"keptBack":true}]}\n`;
const HAND_IN = `{"knightstep":"hand-in","version":1,"name":"Zoë","exercise":"Twice","language":"python","source":"pass\\n"}\n`;
const PLAN = `{"knightstep":"plan","version":1,"title":"","task":"","hints":[],"languages":["python"],"code":{"python":{"starter":"","solution":""}},"checks":[{"call":"f()","byChecker":true,"given":"[1,"}]}`;

const read = (text) => readExerciseFile(new File([text], "twice.json"));

test("a teacher's file, and the student's link made from it", async () => {
  const exercise = await read(`\uFEFF${FILE.replace("\n", "\r\n")}`);
  expect(writeExercise(exercise)).toBe(FILE);
  const key = exerciseKey(` <https://example.org/exercises/open/#exercise=${LINK}>.\n`);
  expect(await unpackExercise(key)).toEqual(forStudents(exercise));
});

test("a hand-in", () => {
  const work = { name: "Zoë", exercise: "Twice", language: "python", source: "pass\n" };
  expect(readHandIn(HAND_IN, "zoe.json")).toEqual(work);
  expect(writeHandIn(work)).toBe(HAND_IN);
});

test("an unfinished exercise", () => {
  const { checks } = fromDraft({ name: "", source: PLAN });
  expect(checks).toEqual([{ call: "f()", byChecker: true, given: "[1," }]);
});

test("drafts outlive a change of checks, and progress does not", async () => {
  const exercise = await unpackExercise(LINK);
  const keys = keysOf(exercise);
  expect(keys).toMatchInlineSnapshot(`
    {
      "drafts": "link:28b768cf99ev7",
      "solved": "link:rptjvrxyq9ss",
    }
  `);
  expect(keysOf({ ...exercise, task: "Mended." })).toEqual(keys);
  const harder = keysOf({ ...exercise, checks: HOMEWORK.checks });
  expect([harder.drafts === keys.drafts, harder.solved === keys.solved]).toEqual([true, false]);
});

test("students get no solution and no check that was kept back", () => {
  const text = writeExercise(forStudents(HOMEWORK));
  expect(text).toContain("subsets([1,2,3])");
  expect(text).not.toMatch(/path|solution|keptBack|8/);
});

test.each([
  ["from a later version", FILE.replace('"version":1', '"version":2'), /newer/],
  ["of another kind", HAND_IN, /twice.json is a hand-in, not an exercise/],
  ["that is cut short", FILE.slice(0, 90), /is not an exercise/],
  ["with a bad check", FILE.replace('"expected":4', '"anyOrder":4'), /checks\.0\.anyOrder/],
  ["nested without end", FILE.replace(":4", `:${"[".repeat(9000)}${"]".repeat(9000)}`), /damaged/],
  ["over the limit", " ".repeat(1_500_001), /limit of 1.5 MB/],
])("refuses a file %s", async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("refuses a link that is cut short or too large", async () => {
  await expect(unpackExercise(LINK.slice(0, -8))).rejects.toThrow(/cut short/);
  const large = await packJson({ ...HOMEWORK, task: "x".repeat(2e6) });
  await expect(unpackExercise(large)).rejects.toThrow(/limit of 1.5 MB/);
});

test("a task's text stays text, and fetches nothing", () => {
  const html = toHtml(
    "# Hi\n<script>x()</script>\n\n![a](https://example.org/a.png) [b](javascript:x()) `!<a href=`",
  );
  expect(html).not.toMatch(/<script|<img|<h1|javascript:/);
  expect(html).toContain("&lt;script&gt;");
  expect(html).toContain('href="https://example.org/a.png">a</a>');
  expect(html).toContain("<code>!&lt;a href=</code>");
});
