import { type ChildProcess, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { watchForTrouble } from "./built.ts";
import { useEverything } from "./journey.ts";

let folder = "";
let server: ChildProcess;
let home = "";

const command = () => join(folder, "node_modules/.bin/knightstep");
const knightstep = (...args) =>
  spawnSync(command(), args, { cwd: folder, encoding: "utf8", timeout: 60_000 });

test.beforeAll("install the tarball in an empty folder and start it", async () => {
  test.setTimeout(400_000);
  folder = mkdtempSync(join(tmpdir(), "knightstep-"));
  execSync(`npm pack --silent --pack-destination "${folder}"`);
  const [tarball] = readdirSync(folder);
  execSync(`npm install --prefix . --prefer-offline --no-audit ./${tarball}`, { cwd: folder });
  server = spawn(command(), ["--port", "0"], { cwd: folder });
  [home] = /http\S+/.exec(await once(server.stdout, "data"));
});

test.afterAll(() => {
  server?.kill();
  rmSync(folder, { recursive: true, force: true });
});

test("the installed command serves the whole site on loopback, without Astro", async ({ page }) => {
  expect(home).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(readdirSync(join(folder, "node_modules"))).not.toContain("astro");
  const trouble = watchForTrouble(page, home);
  await useEverything(page, home);
  expect(trouble).toEqual([]);
});

test("it traces a file", () => {
  writeFileSync(
    join(folder, "sum.ts"),
    "const sum = (n: number): number => n && n + sum(n - 1);\nconsole.log(sum(4));\n",
  );
  expect(knightstep("trace", "sum.ts")).toMatchObject({ status: 0, stdout: "10\n" });
  const { stdout } = knightstep("trace", "sum.ts", "--at", "end");
  expect(JSON.stringify(JSON.parse(stdout).output)).toContain("10");
});

test("it explains itself", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(knightstep("--version").stdout).toBe(`${version}\n`);
  expect(knightstep("--help").stdout).toMatch(/--port.*--host.*trace/s);
});

test("it names the cause of each mistake, with no stack trace", () => {
  const { port } = new URL(home);
  const mistakes = [
    [["--port", port], `Port ${port} is already in use`],
    [["--port", "http"], "whole number from 0 to 65535"],
    [["--port", "65536"], "whole number from 0 to 65535"],
    [["--host", " "], "Give an address"],
    [["--prot", "80"], "Did you mean --port?"],
    [["trcae", "sum.ts"], "trcae"],
    [["trace", "missing.js"], "missing.js"],
    [["trace"], "missing required argument"],
  ];
  for (const [args, cause] of mistakes) {
    const { status, stderr } = knightstep(...args);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  }
});

test("it traces Python, which reads standard input", () => {
  writeFileSync(join(folder, "square.py"), "print(int(input()) ** 2)\n");
  const options = { cwd: folder, encoding: "utf8", input: "12\n" };
  expect(spawnSync(command(), ["trace", "square.py"], options).stdout).toBe("144\n");
});
