import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const { path: folder, remove } = mkdtempDisposableSync(join(tmpdir(), "knightstep-"));
afterAll(remove);
const command = resolve("src/cli/knightstep.ts");

function trace(name, source, ...options) {
  if (source !== undefined) writeFileSync(join(folder, name), source);
  const { status, stdout, stderr } = spawnSync("node", [command, "trace", name, ...options], {
    cwd: folder,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

test("prints all output, whole, with errors on their own stream", () => {
  const source = `for (let i: number = 0; i < 3000; i++) console.log(i);
    console.error("aside"); process.stdout.write("x".repeat(5000));`;
  const numbers = Array.from({ length: 3000 }, (_, i) => `${i}\n`).join("");
  expect(trace("Größe 1.ts", `\uFEFF${source}`)).toEqual({
    status: 0,
    stdout: numbers + "x".repeat(5000),
    stderr: "aside\n",
  });
});

test("names the encoding that it needs", () => {
  const { status, stderr } = trace("wide.js", Buffer.from("\uFEFFlet a;", "utf16le"));
  expect(status).not.toBe(0);
  expect(stderr).toContain("wide.js: it is not UTF-8 text");
});

test("travels to steps in the order given", () => {
  const source = `function down(n, seen) {
  console.log(n);
  return n ? down(n - 1, seen.add(n)) : 1n;
}
down(2, new Set());`;
  const { stdout, status } = trace("down.js", source, "--at", "4, 0,END,999");
  const [fourth, first, end, beyond] = stdout.trim().split("\n").map(JSON.parse);
  expect(fourth).toEqual({
    step: 4,
    line: 3,
    stack: [
      { name: "down", line: 3, variables: { n: 1, seen: [2] } },
      { name: "down", line: 3, variables: { n: 2, seen: [2] } },
      { name: "(top level)", line: 5, variables: {} },
    ],
    output: ["2", "1"],
  });
  expect(first).toMatchObject({ step: 0, line: 5, output: [] });
  expect(end).toEqual({ step: 10, line: null, stack: [], output: ["2", "1", "0"] });
  expect([beyond, status]).toEqual([end, 0]);
});

test.each([
  ["throws", "console.log(1);\nnull.x;", "1\n", /^bad.js:2: TypeError: Cannot read/],
  ["is refused", "console.log(1);\n\nsetTimeout(f);", "", /^bad.js:3: setTimeout runs code later/],
  ["overflows", "const f = () =>\n  f();\nf();", "", /^bad.js:2: RangeError: .* 10,000 frames/],
])("names the file and line when the program %s", (_, source, stdout, message) => {
  const stderr = expect.stringMatching(message);
  expect(trace("bad.js", source)).toEqual({ status: 1, stdout, stderr });
});

test("says what is wrong with its arguments", () => {
  expect(trace("none.js").stderr).toBe("error: Cannot read none.js: there is no such file.\n");
  expect(trace("a.js", "", "--at", "-3")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/whole numbers/),
  });
});
