import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { builtPages, elementsOf, fileAt, readThrough, watchForTrouble } from "./built.ts";
import { brokenLinks } from "./links.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const BUDGET = 100_000;
/** Known misses, stated in docs/performance.md. A chapter that comes to meet the budget must leave this list. */
const MISSES = [
  "a-function-that-calls-itself",
  "subsets-and-permutations",
  "remembering-answers",
  "games",
  "the-search-tree",
];
/** Messages that only the editor and the compiler's parser contain. */
const HEAVY = /cm-scroller|Unterminated template/;

async function violations(axe) {
  const { violations } = await axe.exclude("iframe").setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ""}`),
  );
}

function layoutShift(page) {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

/** Milliseconds of CPU that pages and their workers use in half a second. */
async function cpuWhileWaiting(devtools, page) {
  const used = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return 1000 * renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const before = await used();
  await page.waitForTimeout(500);
  return Math.abs((await used()) - before);
}

/** A figure may put off its worker until it is first used, and the budget includes that. */
async function moveEveryFigure(page) {
  for (const figure of await page.locator(".figure:has([data-debugger])").all()) {
    const button = figure.getByRole("button", { name: /^(Step|Next move)$/, disabled: false });
    if ((await button.count()) > 0) await button.first().dispatchEvent("click");
  }
  await expect(page.locator('[data-state="running"], [data-state="failed"]')).toHaveCount(0);
}

test("every internal link and anchor leads somewhere", () => {
  expect(builtPages().length).toBeGreaterThan(20);
  expect(brokenLinks("dist", "/")).toEqual([]);
});

test("every page has its own title and description, one h1, a strict policy and unique ids", () => {
  const seen = [];
  for (const path of builtPages()) {
    const elements = elementsOf(fileAt(path));
    const named = (tag) => elements.filter(({ tagName }) => tagName === tag);
    const metas = named("meta").map(({ properties }) => properties);
    seen.push(named("title")[0].children[0].value);
    seen.push(metas.find(({ name }) => name === "description").content);
    const policy = metas.find(({ httpEquiv }) => httpEquiv).content;
    expect.soft(policy, path).toContain("default-src 'self'");
    expect.soft(policy, path).not.toMatch(/'unsafe-(inline|eval)'|\*|https?:/);
    expect.soft(named("h1").length, path).toBe(1);
    const ids = elements.flatMap(({ properties }) => properties.id ?? []);
    expect
      .soft(
        ids.filter((id, at) => ids.indexOf(id) !== at),
        path,
      )
      .toEqual([]);
  }
  expect(seen.filter((text, at) => !text || seen.indexOf(text) !== at)).toEqual([]);
});

/** One page of each template: all but the later chapters and exercises. */
const TEMPLATES = builtPages().filter(
  (path) => !/^\/(chapters|exercises)\/./.test(path) || /games|calls-itself|first-tour/.test(path),
);

for (const path of builtPages().filter((one) => /^\/chapters\/./.test(one))) {
  test(`${path} is steady and light`, async ({ page, baseURL }) => {
    const trouble = watchForTrouble(page, baseURL);
    const scripts = new Set();
    page.context().on("request", (request) => {
      if (request.url().endsWith(".js")) scripts.add(new URL(request.url()).pathname);
    });
    await page.goto(path);
    await readThrough(page);
    expect.soft(await layoutShift(page), "layout shift").toBeLessThan(0.01);
    await moveEveryFigure(page);
    const sources = [...scripts].map((script) => readFileSync(fileAt(script), "utf8"));
    const inline = (await page.locator("script:not([src])").allTextContents()).join("\n");
    const bytes = [inline, ...sources].reduce((sum, code) => sum + gzipSync(code).length, 0);
    console.log(`${path} loads ${(bytes / 1000).toFixed(1)} kB of JavaScript, gzipped`);
    expect.soft(bytes > BUDGET, "over the budget").toBe(MISSES.includes(path.split("/")[2]));
    expect
      .soft(
        sources.some((code) => HEAVY.test(code)),
        "editor or compiler",
      )
      .toBe(false);
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(trouble).toEqual([]);
  });
}

for (const path of TEMPLATES) {
  test(`${path} is accessible and quiet`, async ({ page, browser, baseURL }) => {
    const trouble = watchForTrouble(page, baseURL);
    await page.goto(path);
    await readThrough(page);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));

    const devtools = await browser.newBrowserCDPSession();
    await expect
      .configure({ soft: true })
      .poll(() => cpuWhileWaiting(devtools, page), { message: "CPU while idle" })
      .toBeLessThan(5);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.evaluate(() => scrollTo(0, 0));
    expect.soft(await violations(new AxeBuilder({ page }).withTags(WCAG)), "light").toEqual([]);

    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 360, height: 740 });
    await readThrough(page);
    await page.evaluate(() => scrollTo(0, 0));
    expect
      .soft(await violations(new AxeBuilder({ page }).withTags(WCAG)), "dark phone")
      .toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), "width").toBe(360);
    expect(trouble).toEqual([]);
  });
}
