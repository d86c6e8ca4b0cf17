/** Readers' programs, timed as readers run them: in the playground and by `knightstep trace`. */

import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "@playwright/test";
import { transform } from "sucrase";
import { compile } from "../../src/languages/javascript/compiler/compile.ts";
import { editor, openFile, press } from "../browser/playground/page.ts";
import { LARGE_STATES, longSource, SAMPLES } from "./cases.ts";
import { ms, percentile, race, timed, times } from "./measure.ts";
import {
  openPage,
  playgroundFor,
  runNatively,
  runToEnd,
  sample,
  spread,
  untilPaused,
} from "./page.ts";

const OWN = "tests/bench/samples";

export const READERS = [
  ...Object.keys(SAMPLES),
  ...globSync("*.js", { cwd: OWN })
    .map((file) => basename(file, ".js"))
    .sort(),
];

export function enlarged(name) {
  const [file, more] = SAMPLES[name] ?? [`${name}.js`];
  const folder = more ? "tests/javascript/samples" : OWN;
  const source = `${readFileSync(`${folder}/${file}`, "utf8")}\n${more ?? ""}`;
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  return { file, source, native: code.replaceAll("export ", "") };
}

export async function onCommandLine(name, folder) {
  const { file, source, native } = enlarged(name);
  writeFileSync(`${folder}/${file}`, source);
  writeFileSync(`${folder}/native.cjs`, native);
  const node = (...words) =>
    execFileSync(process.execPath, words, { encoding: "utf8", maxBuffer: Infinity });
  const trace = (...options) =>
    node("build/cli/knightstep.js", "trace", `${folder}/${file}`, ...options);
  const plain = () => node(`${folder}/native.cjs`);
  if (trace() !== plain()) throw new Error(`${name} disagrees with the native run.`);
  const printing = await race(() => trace(), plain, 3);
  const travelling = await race(() => trace("--at", "end"), plain, 3);
  return {
    Program: name,
    "`node`": ms(printing.base),
    "`trace`": times(printing.ratio),
    "`trace --at end`": times(travelling.ratio),
  };
}

async function debugging(browser, site, file, source) {
  const page = await openPage(browser, `${site}playground/`);
  await editor(page).waitFor();
  await openFile(page, file, source);
  await expect(page.getByLabel("Draft name")).toHaveValue(file);
  await press(page, "Debug");
  await page.locator('[data-state="paused"]').waitFor();
  await page.waitForLoadState("networkidle");
  return page;
}

export async function largeInPlayground(name, browser, site) {
  const page = await debugging(browser, site, "large.js", LARGE_STATES[name].source);
  const run = await page.evaluate(runToEnd);
  const steps = await page.locator("[data-debugger]").getAttribute("data-step");
  const back = await page.evaluate(sample, { kind: "Step back", count: 10 });
  await page.close();
  return {
    Program: name,
    Steps: Number(steps).toLocaleString("en"),
    "Run to end": ms(run),
    "Step back, slowest of 10": ms(Math.max(...back)),
  };
}

export async function longInPlayground(name, browser, site) {
  const page = await openPage(browser, playgroundFor(site, "long.js", longSource(name, 195_000)));
  const debug = await page.evaluate(untilPaused, true);
  const steps = await page.evaluate(sample, { kind: "Step", count: 40 });
  await page.close();
  return { Source: name, Debug: ms(debug), Step: spread(steps) };
}

/** Every round is a first run in a new page, on both sides. */
export async function inPlayground(name, browser, site) {
  const { file, source, native } = enlarged(name);
  const [own, base, back] = [[], [], []];
  let steps = 0;
  for (let round = 0; round < 3; round++) {
    const blank = await openPage(browser, "about:blank");
    base.push(await blank.evaluate(runNatively, native));
    await blank.close();

    const page = await debugging(browser, site, file, source);
    own.push(await page.evaluate(runToEnd));
    const history = page.getByRole("slider", { name: "History" });
    steps = Number(await history.getAttribute("aria-valuenow"));
    for (let tenth = 0; tenth <= round; tenth++) await history.press("PageDown");
    await page.locator('[data-state="paused"]').waitFor();
    back.push(...(await page.evaluate(sample, { kind: "Step back", count: 10 })));
    await page.close();
  }
  return {
    Program: name,
    Steps: steps.toLocaleString("en"),
    Native: ms(Math.min(...base)),
    "Run to end": times(Math.min(...own) / Math.min(...base)),
    "Step back": ms(percentile(back, 0.95)),
  };
}

/** As many samples as make 200 lines, each in a block of its own. */
export async function compiling() {
  let source = "";
  for (const name of Object.keys(SAMPLES)) {
    if (source.split("\n").length < 200) source += `{\n${enlarged(name).native}\n}\n`;
  }
  const first = await timed(() => compile(source));
  const again = await timed(() => compile(source));
  return [{ Lines: source.split("\n").length, First: ms(first.ms), Again: ms(again.ms) }];
}
