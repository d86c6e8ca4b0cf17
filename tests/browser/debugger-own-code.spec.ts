import { expect, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";
import { debug } from "./playground/page.ts";

test("long code follows the current line, and output rewinds", async ({ page }) => {
  const source = ["function twice(n) {", "  return 2 * n;", "}", ...Array(120).fill("// …")];
  await debug(page, [...source, "console.log(twice(21));"].join("\n"));
  const d = new DebuggerPage(page);
  const output = d.root.getByRole("log", { name: "Output" });
  await d.press("Run to end");
  await expect(output).toHaveText("42");
  await d.counts("calls", 1);
  await d.button("Breakpoint on line 2").click();
  await d.choose("Continue backwards");
  await expect(output).toHaveText("");
  await expect(d.line(2)).toContainText("returns 42");
  await expect(d.line(2)).toBeInViewport();
  await d.choose("Step out backwards");
  await d.isOnLine(124);
  await expect(d.line(124)).toBeInViewport();
});

test("a stack of thousands shows its top, and counts the rest", async ({ page }) => {
  await debug(page, "function down(n) {\n  down(n + 1);\n}\ndown(1);");
  const d = new DebuggerPage(page);
  await d.press("Run to end");
  await expect(d.frames).toHaveCount(200);
  await expect(d.root).toContainText(/and 9,80\d more calls/);
  await expect(d.line(2)).toHaveAttribute("data-line", "failed");
  await expect(d.root).toBeInViewport({ ratio: 1 });
});

test("of a very long source, only the lines in view are drawn", async ({ page }) => {
  await debug(page, `function one() {\n  return 1;\n}${"\n//".repeat(320)}\none();`);
  const d = new DebuggerPage(page);
  const current = d.root.locator("[aria-current=step]");
  await expect(current).toContainText("324");
  await expect(current).toBeInViewport();
  expect(await d.root.locator(".code li").count()).toBeLessThan(80);
  await d.press("Step");
  await expect(current).toContainText("return 1");
  await expect(current).toBeInViewport();
});
