import { expect, test } from "@playwright/test";
import { packJson } from "../../../src/playground/packing.ts";
import { button, debug, output, press, runToEnd, stepper } from "./page.ts";

test("draws a grid with its last change lit, also after a jump", async ({ page }) => {
  await runToEnd(
    page,
    `const grid = [[0, 0, 0], [0, 0, 0]];
grid[0][0] = 1;
grid[1][2] = 7;
for (let i = 0; i < 10; i++) console.log(i);`,
  );
  const lit = page.getByRole("gridcell", { name: /changed last/ });
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  await expect(lit).toHaveAccessibleName(/^\(2, 1\), 7/);
  await press(page, "Restart");
  await press(page, "Step");
  await press(page, "Step");
  await expect(lit).toHaveAccessibleName(/^\(0, 0\), 1/);
  await expect(output(page)).not.toContainText("9");
});

test("untagged code gets moves, and a return shows what was left changed", async ({ page }) => {
  await debug(
    page,
    `const seen = [[0, 0], [0, 0]], path = [];
function go(n) {
  path.push(n);
  seen[n][n] = 1;
  if (n === 0) go(1);
  path.pop();
}
go(0);`,
  );
  await press(page, "Next move");
  await press(page, "Next move");
  await press(page, "Step out");
  const left = page.getByRole("region", { name: "Left changed" });
  await expect(left).toContainText("go(1)");
  await expect(left.getByRole("listitem")).toHaveText(["seen[1][1] changed from 0 to 1"]);
});

test("an exception stops on its line, and history leads back from it", async ({ page }) => {
  await runToEnd(page, "function f(row) {\n  return row[0];\n}\nf([1]);\nf(undefined);");
  await expect(page.getByRole("alert")).toContainText("Line 2 failed with TypeError");
  await expect(page.getByRole("list", { name: "Call stack" })).toContainText("f(undefined)");
  await press(page, "Step back", /paused/);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await press(page, "Run to end", /finished/);
  await button(page, "Edit code").click();
  await expect(page.locator(".faulty")).toContainText("return row[0]");
});

test("runaway recursion stops, and the repeating calls are named", async ({ page }) => {
  await runToEnd(page, "function walk(x) {\n  if (x < 2) walk(1 - x);\n}\nwalk(0);");
  await expect(stepper(page)).toContainText(
    /10,000 calls deep. The same calls repeat: walk\(\d\) → /,
  );
});

test("on a phone, code shares the screen with Step, and long lines wrap", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await debug(page, `const grid = [${"[0, 0, 0], ".repeat(8)}];\ngrid[0][0] = 1;`);
  const line = page.getByRole("list", { name: "Listing" }).locator("code").first();
  for (const part of [button(page, "Step"), line]) await expect(part).toBeInViewport({ ratio: 1 });
});

const ROUTES = `const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
function walk(visited, r, c) {
  if (r < 0 || c < 0 || r > 2 || c > 2 || visited[r][c]) return 0;
  if (r === 2 && c === 2) return 1;
  visited[r][c] = true;
  let total = 0;
  DIRS.forEach(([dr, dc]) => {
    total += walk(visited, r + dr, c + dc);
  });
  return total;
}
const routes = walk([0, 1, 2].map(() => [false, false, false]), 0, 0);
console.assert(routes === 12, "twelve routes");`;

test("a finding leads to its step, and a failed assertion is the headline", async ({ page }) => {
  await debug(page, ROUTES);
  await expect(stepper(page)).toContainText("A mark is not taken back");
  await page.getByRole("button", { name: /^Go to step \d/ }).click();
  await expect(page.getByRole("region", { name: "Left changed" })).toContainText(
    "visited[1][0] changed from false to true",
  );
  await press(page, "Run to end", /finished/);
  await expect(page.getByRole("alert")).toHaveText("1 assertion failed: twelve routes");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
});

test("the reader can change what a line is taken to do, and undo that", async ({ page }) => {
  await runToEnd(page, ROUTES);
  const step = await stepper(page).getAttribute("data-step");
  const solutions = page.locator('[data-counter="solutions"]');
  await expect(solutions).toHaveAttribute("data-value", "2");
  await page.getByLabel("What line 10 does").selectOption("solution");
  await expect(solutions).toHaveAttribute("data-value", "10");
  await expect(stepper(page)).toHaveAttribute("data-step", `${step}`);
  await press(page, "Undo");
  await expect(solutions).toHaveAttribute("data-value", "2");
});

test("a link keeps the reader's tags and what nodes show", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await runToEnd(page, ROUTES);
  const solutions = (on) => on.locator('[data-counter="solutions"]');
  await page.getByLabel("What line 10 does").selectOption("solution");
  await expect(solutions(page)).toHaveAttribute("data-value", "10");
  await page.getByLabel("Nodes show").selectOption("r");
  await expect(page.getByRole("treeitem").first()).toHaveAccessibleName(/walk\(0\)/);
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain("&tags=10:solution&nodes=r&");

  const other = await context.newPage();
  await other.goto(link);
  await press(other, "Debug");
  await expect(solutions(other)).toHaveAttribute("data-value", "10");
  await expect(other.getByLabel("Nodes show")).toHaveValue("r");
  await other.goto(link.replace("/playground/", "/embed/"));
  await expect(other.getByLabel("What line 10 does")).toHaveValue("solution");
  await other.getByLabel("What line 10 does").selectOption("mark");
  await expect(other).toHaveURL(/code=1\..*&tags=10:mark/);
});

test("Debug waits for a link's code, and a jump shows partial results", async ({ page }) => {
  const source =
    "function fib(n) {\n  if (n < 2) return n;\n  return fib(n - 1) + fib(n - 2);\n}\nfib(5);";
  // Holds the code back for a while after the page has come alive.
  await page.addInitScript(() => {
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return text.call(this);
    };
  });
  await page.goto(`/playground/#code=${await packJson({ name: "fib.js", source })}&step=30`);
  await press(page, "Debug", /paused/);
  await expect(stepper(page)).toHaveAttribute("data-step", "30");
  await page.getByRole("list", { name: "Call stack" }).getByRole("button").nth(3).click();
  await expect(page.getByRole("list", { name: "Listing" })).toContainText("3 + fib(3)");
});
