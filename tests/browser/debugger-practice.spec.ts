import { expect, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";

test("which square is marked next, by pointer and by keyboard", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=3");
  await d.choose("Practice mode");
  await expect(d.sentence).toContainText("Which square is marked next?");
  await d.square(1, 2).click();
  await expect(d.sentence).toContainText(/Not quite.*direction C/);
  await d.isAt(3);
  await d.press("Show me");
  await expect(d.square(2, 1)).toHaveAttribute("data-mark", "1");
  await d.square(4, 0).press("Enter");
  await expect(d.sentence).toContainText("Right.");
  await expect(d.root).toContainText("1 of 2 right");
  await d.press("End practice");
  await expect(d.sentence).not.toContainText("Right.");
});

test("which line runs next sets no breakpoint", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=5");
  await d.choose("Practice mode");
  await page.getByLabel("What to predict").selectOption("Next line");
  await d.line(13).click();
  await expect(d.sentence).toHaveText(/Not quite. Line 10 makes a call.* Try again.$/);
  await expect(d.line(13)).toHaveCSS("outline-style", "dashed");
  await d.line(9).click();
  await expect(d.sentence).toContainText(/Not quite.*jump\(1, -2, 1\).*line 2/);
  await d.button("Choose line 2").press("Enter");
  await expect(d.sentence).toContainText("Right.");
  await expect(d.root).toContainText("0 of 1 right");
  await expect(d.button("Breakpoints")).toBeVisible();
});

test("where a call returns to", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=7");
  await d.choose("Practice mode");
  await page.getByLabel("What to predict").selectOption("Where it returns");
  await d.press("jump(0, 0, 0), line 2");
  await expect(d.sentence).toContainText(/Not quite.*does not start again.*line 9 is next/);
  await d.type("b");
  await d.press("jump(0, 0, 0), line 9");
  await expect(d.sentence).toContainText("Right.");
  await d.press("Show me");
  await d.isAt(8);
});

test("a figure asks its question until the reader moves on, and can ask again", async ({
  page,
}) => {
  await page.goto("/chapters/the-way-back/");
  const figure = page.locator("[data-debugger]:has(.prediction)").first();
  await figure.scrollIntoViewIfNeeded();
  await figure.getByRole("button", { name: "Nowhere: it ends" }).click();
  await expect(figure).toContainText("A return ends only one call.");
  const step = (await figure.getAttribute("data-step")) as string;
  await figure.getByRole("button", { name: "Show me" }).click();
  await expect(figure).not.toHaveAttribute("data-step", step);
  await figure.getByRole("button", { name: "Back to the question" }).click();
  await expect(figure).toContainText("Predict.");
});

test("a line with no stop is a wrong answer, with a reason", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=5");
  await d.choose("Practice mode");
  await page.getByLabel("What to predict").selectOption("Next line");
  await d.line(1).click();
  await expect(d.sentence).toContainText(/Not quite. Line 1 only names the function.*Try again/);
  await d.line(11).click();
  await expect(d.sentence).toContainText(/Line 11 only closes a block.*line 2/);
  await expect(d.root).toContainText("0 of 1 right");
});

test("a question brings back the panel that answers it, and its answers fit a phone", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 660 });
  const d = await DebuggerPage.open(page, "step=504&tab=tree&large=code");
  await d.choose("Practice mode");
  await expect(d.root.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("What to predict").selectOption("Where it returns");
  const answers = d.root.locator(".prediction-tools button");
  await expect(answers).toHaveCount(5);
  for (const answer of await answers.all()) await expect(answer).toBeInViewport({ ratio: 1 });
});
