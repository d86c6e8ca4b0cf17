import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const explain = (...args) =>
  spawnSync("node", ["src/cli/knightstep.ts", "explain", ...args], { encoding: "utf8" });

test("says what a search did and what looks wrong, and still exits with 0", () => {
  const { status, stdout } = explain("tests/explain/samples/flood-same-colour.js");
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^The search is paint, on the grid image\.\n.*\n.*flood-same-colour.js:\d+: endless \(step \d+\)/,
  );
});

test("gives JSON", () => {
  const { stdout } = explain("tests/explain/samples/permutations-swap-not-copied.js", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    search: ["perm"],
    board: null,
    nodes: 16,
    marks: 15,
    solutions: 6,
    findings: [
      {
        kind: "not-copied",
        line: 5,
        step: expect.any(Number),
        text: expect.stringContaining("`arr`"),
      },
    ],
  });
});

test("refuses a file that is not a program", () => {
  const { status, stdout, stderr } = explain("package.json", "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^package\.json:\d+: /);
});
