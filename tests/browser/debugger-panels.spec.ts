import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";

test("a clicked line stops the run in both directions, and counts its hits", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=3x4");
  await d.line(13).click();
  await expect(d.button("Breakpoint on line 13")).toHaveAttribute("aria-pressed", "true");
  await d.press("Run to end");
  await d.isOnLine(13);
  await expect(d.root).toContainText("Stopped by breakpoint on line 13");
  await expect(d.line(5)).toContainText("6×");
  const first = await d.step();
  await d.choose("Continue");
  expect(await d.step()).toBeGreaterThan(first);
  await d.choose("Continue backwards");
  await d.isAt(first);

  await d.button("Breakpoint on line 13").press("Enter");
  await d.press("Run to end");
  await expect(d.root).toHaveAttribute("data-state", "finished");
});

test("the form sets breakpoints on a hit or a comparison, and names bad input", async ({
  page,
}) => {
  const d = await DebuggerPage.open(page, "board=3x4");
  const form = page.getByRole("dialog", { name: "Breakpoints" });
  await d.button("Breakpoints").click();
  await form.getByLabel("Line", { exact: true }).fill("5");
  await form.getByLabel("Stop").selectOption("on its nth hit");
  await form.getByLabel("Hit number").fill("three");
  await d.button("Add breakpoint").click();
  await expect(form.getByRole("alert")).toContainText("three");
  await form.getByLabel("Hit number").fill(" 3 ");
  await d.button("Add breakpoint").click();
  await form.getByLabel("Stop").selectOption("when a variable compares");
  await form.getByLabel("Variable", { exact: true }).fill("move");
  await form.getByLabel("Comparison").selectOption(">=");
  await form.getByLabel("Number").fill("11");
  await d.button("Add breakpoint").click();
  await expect(form.getByRole("listitem")).toHaveCount(2);

  await d.press("Run to end");
  await d.counts("marks", 2);
  await d.press("Run to end");
  await d.counts("marks", 61);
  await expect(d.root).toContainText("Stopped by breakpoint on line 5 when move >= 11");
  await d.press("Breakpoints (2)", "Remove breakpoint on line 5, hit 3");
  await expect(form.getByRole("listitem")).toHaveCount(1);
});

test("a square is the start before a run, and a menu in mid-run", async ({ page }) => {
  const d = await DebuggerPage.open(page);
  await d.square(2, 2).click();
  await expect(d.frames).toHaveText([/jump\(2, 2, 0\)/]);
  await d.press("Undo", "Next move", "Next move");
  const marked = await d.step();
  await d.press("Next move");
  const later = await d.step();

  await d.square(0, 4).click();
  await d.press("When was this square marked?");
  await expect(page.getByRole("dialog")).toContainText("not been marked");
  await page.keyboard.press("Escape");
  await expect(d.square(0, 4)).toBeFocused();
  await d.isAt(later);

  await d.square(2, 1).click();
  await d.press("When was this square marked?");
  await d.isAt(marked);

  await d.square(0, 4).press("Enter");
  await expect(d.button("Watch this square")).toBeFocused();
  await d.type("Enter", "c");
  await expect(d.root).toContainText("Stopped by watch on square (0, 4)");
  await expect(d.square(0, 4)).toHaveAttribute("data-mark");

  await d.square(4, 4).click();
  await d.press("Start here");
  await expect(d.frames).toHaveText([/jump\(4, 4, 0\)/]);
});

test("choosing a frame shows its variables and line; stack and board light each other", async ({
  page,
}) => {
  const d = await DebuggerPage.open(page);
  const variables = d.root.getByRole("group", { name: "Variables" });
  await d.press("Next move", "Next move");
  await expect(variables).toContainText("move = 1");
  await expect(d.frames.last().getByRole("img")).toHaveAccessibleName(
    /^A rejected, B rejected, C trying, D waiting/,
  );
  await d.frames.last().click();
  await expect(variables).toContainText(/move = 0.*i = 2/);
  await d.isOnLine(10);
  await expect(d.root.locator(".board-lit")).toHaveCount(1);
  await d.square(2, 1).hover();
  await expect(d.root.locator(".stack-lit")).toContainText("jump(2, 1, 1)");
  await d.press("Step");
  await expect(variables).toContainText("move = 1");

  await d.frames.first().getByRole("button").focus();
  await d.type("u", "z");
  await expect(d.frames).toHaveCount(2);
});

test("values open as trees, with the last change highlighted", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=2");
  const variables = d.root.getByRole("group", { name: "Variables" });
  await variables.getByText("board").click();
  await expect(variables.locator("mark")).toHaveCount(0);
  await d.press("Step");
  await expect(variables.locator("mark")).toHaveText(["Array(5)", "[0, -1, -1, -1, -1]"]);
  await expect(d.root.getByRole("log")).toHaveCount(0);
});

test("the tabs switch by arrow keys", async ({ page }) => {
  const d = await DebuggerPage.open(page);
  await d.root.getByRole("tab", { name: "Board" }).press("ArrowRight");
  await expect(d.root.getByRole("tab", { selected: true })).toHaveText("Tree");
  await expect(d.root.getByRole("tree")).toBeVisible();
  await expect(d.root.getByRole("grid")).toBeVisible();
  await expect(d.frames).toHaveCount(1);
  await page.keyboard.press("Home");
  await expect(d.root.getByRole("tree")).toHaveCount(0);
});

async function save(page: Page, d: DebuggerPage, command: string) {
  const download = page.waitForEvent("download");
  await d.choose(command);
  return readFile(await (await download).path(), "utf8");
}

test("a tour exports as text, and as an SVG that stands alone", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const d = await DebuggerPage.open(page, "board=3x4");
  await d.press("Run to solution");
  const text = await save(page, d, "Export tour as text");
  const marks = await d.root
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.mark));
  expect(text.trim().split(/\s+/)).toEqual(marks);

  const svg = await save(page, d, "Export board as SVG");
  expect(svg).toContain('xmlns="http://www.w3.org/2000/svg"');
  expect(svg).not.toMatch(/class=|var\(|light-dark/);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(page.locator("text", { hasText: /^10$/ })).toHaveCSS("fill", "rgb(30, 34, 48)");
});
