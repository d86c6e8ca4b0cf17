import { expect, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";

test.use({ serviceWorkers: "block" });

test("a worker that dies is replaced at the same step", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=500");
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error("out of order");
    });
  });
  await expect(d.root).toHaveAttribute("data-state", "failed");
  await expect(d.root.getByRole("alert")).toContainText(/solver/i);
  await d.press("Resume at step 500");
  await expect(d.root.getByRole("alert")).toHaveCount(0);
  await d.type("s");
  await d.isAt(501);
});

test("a worker that fails to load can be tried again", async ({ page, context }) => {
  await context.route(/worker.*(\.js|worker_file.*)$/, (route) => route.abort());
  await page.goto("/debugger/");
  const d = new DebuggerPage(page);
  await expect(d.root).not.toHaveAttribute("data-state", "loading");
  await d.button("Step").click();
  await expect(d.root.getByRole("alert")).toContainText(/solver/i);
  await context.unrouteAll();
  await d.press("Resume at step 0", "Step");
  await d.isAt(1);
});

test("a bad option is named, and the debugger still works", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=99x2");
  await expect(page.getByRole("alert")).toContainText("99x2");
  await d.press("Step");
  await d.isAt(1);
});
