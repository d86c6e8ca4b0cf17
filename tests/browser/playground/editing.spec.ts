import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { CODE, LINK_V1 } from "../../playground/fixtures.ts";
import { button, debug, editor, openFile, output, press, stepper, type } from "./page.ts";

test("goes from editing to debugging and back, at phone size", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/playground/");
  await expect(editor(page)).toContainText("function jump");
  await press(page, "Debug");
  await press(page, "Run to solution");
  await expect(page.locator("[data-mark]")).toHaveCount(12);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).exclude("iframe").analyze()).violations).toEqual([]);
  await button(page, "Edit code").click();
  await expect(editor(page)).toBeFocused();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("Tab leaves the editor, and Ctrl+Enter debugs", async ({ page }) => {
  await page.goto("/playground/");
  await editor(page).click();
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
  await editor(page).press("ControlOrMeta+Enter");
  await expect(stepper(page)).toBeFocused();
});

test("a refusal gives its line and what to do, and keeps the code", async ({ page }) => {
  await page.goto("/playground/");
  await type(page, "let a = 1;\nsetTimeout(() => a++);");
  await button(page, "Debug").click();
  await expect(page.getByRole("alert")).toContainText(/Line 2: setTimeout.*Call the function/);
  await expect(page.locator(".faulty")).toHaveText("setTimeout(() => a++);");
});

test("asks for the call of a function that is never called", async ({ page }) => {
  await page.goto("/playground/");
  await type(page, "export function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }");
  await button(page, "Run to end").click();
  await expect(page.getByRole("textbox", { name: "Call" })).toBeFocused();
  await page.keyboard.type("10\n");
  await expect(output(page)).toHaveText("55");
});

test("opens a file as saved on Windows, downloads it, and refuses a large one", async ({
  page,
}) => {
  await page.goto("/playground/");
  await editor(page).waitFor();
  await openFile(page, "größe.ts", "\uFEFFconst größe: number = 2;\r\nconsole.log(größe);\r\n");
  await expect(editor(page)).toContainText("größe");
  await openFile(page, "big.js", "//".repeat(100_001));
  await expect(page.getByRole("alert")).toContainText("big.js is 201 kB");
  await press(page, "Run to end", /finished/);
  await expect(output(page)).toHaveText("2");

  await button(page, "Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toBe(
    "const größe: number = 2;\nconsole.log(größe);\n",
  );
});

test("code from a link is shown, and runs only when asked", async ({ page }) => {
  await page.goto(`/playground/#code=${LINK_V1}&step=3`);
  await expect(editor(page)).toContainText("Zürich");
  await expect(page.getByText("has not been run")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(page, "Debug").click();
  await expect(stepper(page)).toHaveAttribute("data-step", "3");

  await page.goto(`/playground/#code=${LINK_V1.slice(0, 50)}`);
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a copied link carries the code and the step", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await debug(page, CODE.source);
  await press(page, "Step");
  await expect(stepper(page)).toHaveAttribute("data-step", "1");
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  const other = await context.newPage();
  await other.goto(link);
  await expect(editor(other)).toContainText("Zürich");
  await button(other, "Debug").click();
  await expect(stepper(other)).toHaveAttribute("data-step", "1");
});

test("Edit this code keeps the options and the picture", async ({ page }) => {
  await page.goto("/debugger/#board=4x3");
  const link = page.getByRole("link", { name: "Edit this code" });
  await expect(link).toHaveAttribute("href", /board=4x3/);
  await link.click();
  await expect(editor(page)).toContainText("width = 4");
  await press(page, "Debug");
  await press(page, "Run to solution");
  await expect(page.getByLabel("Variable to draw")).toHaveValue("Puzzle picture");
  await expect(page.locator("[data-mark]")).toHaveCount(12);
  await press(page, "Run to end", /finished/);
  await expect(page.locator('[data-counter="marks"]')).toHaveAttribute("data-value", "67");
});

test("the rest of a wrapped line hangs inside its indentation", async ({ page }) => {
  await page.goto("/playground/");
  await type(page, `    const list = [${"100, ".repeat(60)}];`);
  const lefts = await page
    .locator(".cm-line .number")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().left));
  const start = await page.locator(".cm-line .keyword").boundingBox();
  expect(Math.min(...lefts)).toBeGreaterThan(start?.x ?? Infinity);
});
