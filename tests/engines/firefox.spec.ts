/** The main journeys in Firefox. Playwright drives only its own build of it, so these use Puppeteer. */

import { expect, test } from "@playwright/test";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { findFirefox } from "../../tools/browsers.ts";

let browser: Browser;
let page: Page;
let errors = [];

test.beforeAll(async () => {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error("No Firefox was found. Install it, or set FIREFOX_PATH.");
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 80_000 });
});
test.afterAll(() => browser?.close());

test.beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 1280, height: 800 });
});
test.afterEach(async () => {
  await page.browserContext().close();
  expect(errors).toEqual([]);
});

const see = (selector) => page.waitForSelector(selector);
const press = (name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
const counter = (name, value) => see(`[data-counter="${name}"][data-value="${value}"]`);

test("step, run through the 5×5 tours and drag back", async ({ baseURL }) => {
  await page.goto(`${baseURL}/debugger/`);
  await see('[data-state="paused"]');
  await press("Step");
  await see('[data-step="1"]');
  await page.keyboard.press("n");
  await counter("marks", 41);
  expect(await page.$$("[data-mark]")).toHaveLength(25);
  await press("Run to end");
  await see('[data-state="finished"]');
  await counter("solutions", 304);

  const box = await (await see('[role="slider"][aria-label="History"]')).boundingBox();
  await page.mouse.move(box.x + box.width * 0.9, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.4, box.y + box.height / 2, { steps: 5 });
  await page.mouse.up();
  await see('[data-state="paused"][data-step^="27"]');
  await press("Undo");
  await counter("marks", 1_735_079);
});

test("read a chapter and let its prose move a figure", async ({ baseURL }) => {
  await page.goto(`${baseURL}/chapters/the-way-back/`);
  const link = await see("a.goto");
  const figure = `${await link.evaluate(({ hash }) => hash)} [data-debugger]`;
  const before = await page.$eval(figure, ({ dataset }) => dataset.step);
  await link.click();
  await see(`${figure}[data-state="paused"]:not([data-step="${before}"])`);
});

test("compare, and count the tours", async ({ baseURL }) => {
  await page.goto(`${baseURL}/compare/`);
  await see('[data-state="paused"]');
  await press("Run to solution");
  await counter("marks", 2223);
  await counter("marks", 41);
  await page.goto(`${baseURL}/census/#board=6x5`);
  await counter("tours", 37_568);
});

test("debug code of one's own", async ({ baseURL }) => {
  await page.goto(`${baseURL}/playground/`);
  await page.waitForFunction(() => document.querySelector(".editor")?.shadowRoot);
  await page.click('.editor >>> [role="textbox"]');
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type("const f = (n) => (n ? n * f(n - 1) : 1); console.log(f(10));");
  await press("Run to end");
  await see('[role="log"] ::-p-text(3628800)');
});

test("run Python to its end and step back", async ({ baseURL }) => {
  await page.goto(`${baseURL}/playground/?lang=python#example=brackets`);
  await page.waitForFunction(() => document.querySelector(".editor")?.shadowRoot);
  page.setDefaultTimeout(80_000);
  await press("Run to end");
  await see('[role="log"] ::-p-text(5 ways)');
  await see('[data-state="finished"]');
  await press("Step back");
  await see('[data-state="paused"]');
});
