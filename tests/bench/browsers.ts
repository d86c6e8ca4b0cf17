/** One journey in each of the three browser engines. */

import { readFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { transform } from "sucrase";
import { findChromium, findFirefox } from "../../tools/browsers.ts";
import { withWebKit } from "../engines/webkit.ts";
import { ms, times } from "./measure.ts";
import { playgroundFor, runNatively, runToEnd, sample, spread, untilPaused } from "./page.ts";
import { enlarged } from "./readers.ts";

function driving(options) {
  return async (use) => {
    const browser = await puppeteer.launch(options());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await use({ go: (address) => page.goto(address), run: (...args) => page.evaluate(...args) });
    await browser.close();
  };
}

export const BROWSERS = {
  Chromium: driving(() => ({ executablePath: findChromium(), args: ["--no-sandbox"] })),
  Firefox: driving(() => ({ browser: "firefox", executablePath: findFirefox() })),
  WebKit: (use) => withWebKit("", use),
};

function nativeKnight() {
  const source = readFileSync("content/programs/knight.ts", "utf8");
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  const [DX, DY] = [
    [1, 2, 2, 1, -1, -2, -2, -1],
    [-2, -1, 1, 2, 2, 1, -1, -2],
  ];
  const input = JSON.stringify({ width: 5, height: 5, startX: 0, startY: 0, DX, DY });
  return `${code.replaceAll("export ", "")}\nsearch(${input}, () => {});`;
}

export async function inBrowser(name, site, blank) {
  const row = { Browser: name };
  await BROWSERS[name](async ({ go, run }) => {
    async function journey(label, address, native) {
      await go(blank);
      const base = native && (await run(runNatively, native));
      await go(address);
      const ready = await run(untilPaused, address.includes("playground"));
      const own = await run(runToEnd);
      if (!native) row[`${label}: first Debug`] = ms(ready);
      row[`${label}: Run to end`] = native ? times(own / base) : ms(own);
      row[`${label}: Step back`] = spread(await run(sample, { kind: "Step back", count: 40 }));
    }
    await journey("5×5", `${site}debugger/`, nativeKnight());
    const { file, source, native } = enlarged("queens-sets");
    await journey("JavaScript", playgroundFor(site, file, source), native);
    const python = readFileSync("tests/bench/samples/sudoku.py", "utf8");
    await journey("Python", playgroundFor(site, "sudoku.py", python));
  });
  return row;
}
