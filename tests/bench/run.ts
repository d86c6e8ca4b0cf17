/** `npm run bench [section…]` prints the tables of docs/performance.md. `section:word` picks rows. */

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { addressesOf, listen, siteFiles } from "../../src/cli/serve.ts";
import { plugins } from "../../src/site/build/plugins.ts";
import { findChromium } from "../../tools/browsers.ts";
import { BROWSERS, inBrowser } from "./browsers.ts";
import { LARGE_STATES, LONG_RUNS, LONG_SOURCES, WHOLE_RUNS } from "./cases.ts";
import { largeState, longSources } from "./large.ts";
import { printTable } from "./measure.ts";
import { pageTimes } from "./page.ts";
import { pythonRuns, pythonTravel } from "./python.ts";
import {
  compiling,
  inPlayground,
  largeInPlayground,
  longInPlayground,
  onCommandLine,
  READERS,
} from "./readers.ts";

const OUT = "build/bench";
const LOOPBACK = { host: "127.0.0.1", port: 0 };

await build({
  configFile: false,
  publicDir: false,
  logLevel: "error",
  plugins: plugins(),
  worker: { format: "es", plugins },
  build: {
    outDir: OUT,
    target: "es2022",
    modulePreload: false,
    cssCodeSplit: false,
    rollupOptions: {
      input: "tests/bench/engine.ts",
      preserveEntrySignatures: "strict",
      output: { entryFileNames: "engine.js" },
    },
  },
});
for (const page of ["index", "404"])
  writeFileSync(`${OUT}/${page}.html`, "<!doctype html><title>Benchmark</title>");

const servers = [await listen(siteFiles(OUT), LOOPBACK), await listen(siteFiles("dist"), LOOPBACK)];
const [bench, site] = servers.flatMap(addressesOf);
const browser = await chromium.launch({ executablePath: findChromium() });

// Every measurement gets a new process or page, so that none warms up or slows down another.
function inNode(name, link) {
  const call = `(await import("./${OUT}/engine.js")).${name}(${JSON.stringify(link)})`;
  const script = `console.log(JSON.stringify(await ${call}))`;
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script]),
  );
}

async function inChromium(name, link) {
  const page = await browser.newPage();
  await page.goto(bench);
  const call = `import("/engine.js").then((engine) => engine.${name}(${JSON.stringify(link)}))`;
  return page.evaluate(call).finally(() => page.close());
}

/** What the names of the current section's rows must hold. */
let picked = "";

async function each(links, measure) {
  const rows = [];
  for (const link of links.filter((name) => name.includes(picked))) rows.push(await measure(link));
  return rows;
}

const SECTIONS = {
  "chromium-runs": () => each(WHOLE_RUNS, (link) => inChromium("wholeRun", link)),
  "node-runs": () => each(WHOLE_RUNS, (link) => inNode("wholeRun", link)),
  "chromium-others": () => inChromium("others"),
  "node-others": () => inNode("others"),
  "chromium-travel": () => each(LONG_RUNS, (link) => inChromium("longRun", link)),
  "node-travel": () => each(LONG_RUNS.slice(0, 1), (link) => inNode("longRun", link)),
  memory: () => inNode("memory"),
  page: () =>
    each(
      [
        "board=4x4&step=2000",
        "board=5x5&step=60000000",
        "board=12x12&step=200000000",
        "program=warnsdorff&board=50x50&step=15000",
        "program=sudoku&grid=hard&step=100000",
      ],
      (link) => pageTimes(browser, site, link),
    ),
  playground: () => each(READERS, (name) => inPlayground(name, browser, site)),
  "command-line": () => each(READERS, (name) => onCommandLine(name, OUT)),
  compiling,
  "long-sources": longSources,
  "large-states": () => each(Object.keys(LARGE_STATES), largeState),
  "large-in-browser": () =>
    each(
      ["object memo, 10⁶ keys", "runaway with copies", "endless rows", "grid of long strings"],
      (name) => largeInPlayground(name, browser, site),
    ),
  "long-in-browser": () =>
    each(Object.keys(LONG_SOURCES), (name) => longInPlayground(name, browser, site)),
  browsers: () => each(Object.keys(BROWSERS), (name) => inBrowser(name, site, bench)),
  "python-runs": pythonRuns,
  "python-travel": pythonTravel,
};

const wanted = (process.argv[2] ? process.argv.slice(2) : [""]).map((word) => word.split(":"));
const machine = `${availableParallelism()} cores (${cpus()[0].model}, ${process.arch})`;
console.log(`${machine}, Node ${process.versions.node}, Chromium ${browser.version()}`);
for (const [name, measure] of Object.entries(SECTIONS)) {
  for (const [section, word = ""] of wanted) {
    picked = word;
    if (name.includes(section)) printTable(name, await measure());
  }
}
await browser.close();
for (const server of servers) server.close();
