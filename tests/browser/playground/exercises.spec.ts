import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { button, drafts, editor, stepper, type } from "./page.ts";

test("a failing check names the mistake and opens the debugger on its case", async ({ page }) => {
  await page.goto("/chapters/the-way-back/");
  await page.getByRole("link", { name: "Too few routes" }).click();
  await editor(page).waitFor();
  await button(page, "Check").click();
  await expect(page.getByText("1 of 4 checks pass.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Checks" })).toContainText("stay blocked");
  await button(page, "Debug check 2").click();
  await expect(stepper(page)).toHaveAttribute("data-state", "paused");
  await button(page, "Step").click();
  await expect(page.getByRole("list", { name: "Call stack" })).toContainText("countRoutes(3, 2)");
});

test("hints come one at a time, then the solution, and progress is kept", async ({ page }) => {
  await page.goto("/exercises/knight-moves/");
  await type(page, "// my attempt");
  const hints = page.getByRole("list", { name: "Hints" }).getByRole("listitem");
  await button(page, "Show hint 1 of 2").click();
  await expect(hints).toHaveCount(1);
  await button(page, "Show hint 2 of 2").click();
  await button(page, "Open the solution").click();
  await expect(editor(page)).toContainText("moves.push");
  await button(page, "Check").click();
  await expect(page.getByText("this is the given solution")).toBeVisible();
  await page.reload();
  await expect(editor(page)).toContainText("moves.push");
  await expect(page.getByText("You have solved")).toHaveCount(0);
  await drafts(page).last().getByRole("button").first().click();
  await expect(editor(page)).toHaveText("// my attempt");
  await type(page, readFileSync("content/exercises/knight-moves/solution.js", "utf8"));
  await button(page, "Check").click();
  await expect(page.getByText("Solved.")).toBeVisible();

  await page.goto("/chapters/write-your-own/");
  await expect(page.getByText(/\b1 of \d+ solved/)).toBeVisible();
  await expect(page.locator('[data-exercise="knight-moves"]').getByText("Solved")).toBeVisible();
});

test("checks that hang can be stopped", async ({ page }) => {
  await page.goto("/exercises/last-stone/");
  await type(page, "function canWin() { return /^(a+)+\\1$/.test('a'.repeat(60) + '!'); }");
  await Promise.all([page.waitForEvent("worker"), button(page, "Check").click()]);
  await button(page, "Stop").click();
  await expect(button(page, "Check")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("on a phone a failure comes into view, and so does its debugger", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/exercises/too-few-routes/");
  await editor(page).waitFor();
  await button(page, "Check").click();
  await expect(page.getByText("nothing takes that back").first()).toBeInViewport({ ratio: 1 });
  await button(page, "Debug check 1").click();
  await expect(button(page, "Edit code")).toBeInViewport({ ratio: 1 });
});
