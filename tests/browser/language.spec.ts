import { expect, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";

const CHAPTER = "/chapters/try-mark-recurse/";
const button = (page, name) => page.getByRole("banner").getByRole("button", { name, exact: true });

test("the switch changes a figure and the prose, keeps the step, and fetches no Python", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(CHAPTER);
  const figure = new DebuggerPage(page);
  await figure.root.scrollIntoViewIfNeeded();
  await figure.settle();
  await figure.press("Step", "Step", "Step");
  const { height } = await figure.root.boundingBox();

  await button(page, "Python").click();
  await expect(button(page, "Python")).toHaveAttribute("aria-pressed", "true");
  await expect(figure.line(6)).toContainText("if move == last_move:");
  await figure.isOnLine(6);
  await figure.isAt(3);
  expect((await figure.root.boundingBox()).height).toBe(height);
  expect(await page.locator("main").innerText()).not.toMatch(/lastMove|===|function jump/);
  expect(fetched.filter((url) => /pyodide|python_stdlib/.test(url))).toEqual([]);
});

test("a link chooses the language, which then holds until the reader switches", async ({
  page,
}) => {
  await page.goto("/debugger/?lang=%20Python#program=maze&step=40");
  const shown = new DebuggerPage(page);
  await shown.isAt(40);
  await expect(shown.line(1)).toContainText("def walk(x, y, move):");
  await expect(page.getByRole("group", { name: "Variables" })).toContainText("find_all = False");

  await page.goto("/debugger/");
  await expect(shown.line(1)).toContainText("def jump");
  await page.goto("/debugger/?lang=python");
  await button(page, "JavaScript").click();
  await page.reload();
  await shown.settle();
  await expect(shown.line(1)).toContainText("function jump");
});

test("a chapter is in Python before any of its scripts arrive", async ({ page }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`${CHAPTER}?lang=python`);
  const text = await page.locator("main").innerText();
  expect(text).toContain("def jump(x, y, move):");
  expect(text).not.toMatch(/lastMove|===|function jump/);
  const standIn = new DebuggerPage(page).line(1).locator("code");
  expect(await standIn.evaluate((code) => getComputedStyle(code, "::before").content)).toContain(
    "def jump",
  );
});

test("Edit this code runs the twin on Python", async ({ page }) => {
  await page.goto("/debugger/?lang=python#program=queens&board=4x4");
  const shown = new DebuggerPage(page);
  await expect(shown.line(1)).toContainText("def place");
  await page.getByRole("link", { name: "Edit this code" }).click();
  await expect(page.getByRole("textbox", { name: "Code" })).toContainText("size = 4");
  await page.getByRole("button", { name: "Debug", exact: true }).click();
  await shown.settle();
  await shown.press("Run to solution");
  await expect(page.getByLabel("Variable to draw")).toHaveValue("Puzzle picture");
  await expect(page.locator("[data-mark]")).toHaveCount(4);
  await shown.press("Run to end");
  await shown.counts("solutions", 2);
});
