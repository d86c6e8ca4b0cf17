import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const node = (page, name) => page.getByRole("treeitem", { name });
const level = (page, depth) => page.locator(`[role="treeitem"][aria-level="${depth}"]`);
const marks = (page) => page.locator('[data-counter="marks"]');

async function open(page, hash) {
  await page.goto(`/debugger/#${hash}`);
  await expect(page.locator("[data-debugger]")).toHaveAttribute("data-state", /paused|finished/);
  await page.getByRole("tab", { name: "Tree" }).click();
}

test("the whole of 5×5 folds into two branches, which open and lead into the search", async ({
  page,
}) => {
  await open(page, "board=5x5&step=end");
  await expect(node(page, "finished, 867,539 marks, 152 tours")).toHaveCount(2);
  await level(page, 2).last().locator(".tree-fold").click();
  await expect(level(page, 3)).toHaveCount(5);
  await level(page, 2).last().locator(".tree-label").click();
  await expect(marks(page)).toHaveAttribute("data-value", "867541");
  await expect(page.locator("[data-mark]")).toHaveCount(2);
  await expect(level(page, 2).last()).toHaveAttribute("aria-selected", "true");
});

test("it follows the search, and shows nothing that has not been reached", async ({ page }) => {
  await open(page, "board=3x4");
  for (let moves = 0; moves < 3; moves++) await button(page, "Next move").click();
  await expect(page.getByRole("treeitem")).toHaveCount(3);
  await expect(level(page, 3)).toHaveAccessibleName(/current call/);
  await button(page, "Whole search").click();
  await expect(node(page, "still to come, 31 marks, 2 tours")).toHaveCount(1);
  await button(page, "Unfold all").click();
  await expect(page.getByRole("treeitem")).toHaveCount(67);
});

test("tree and board light each other", async ({ page }) => {
  await open(page, "board=3x4&step=40");
  await level(page, 1).hover();
  await expect(page.locator(".board-lit")).toHaveCount(1);
  await page.getByRole("gridcell").nth(5).hover();
  await expect(page.locator('[role="treeitem"][data-lit="true"]')).toHaveAccessibleName(
    /^\(2,\s1\)/,
  );
});

test("it works by keyboard and passes axe", async ({ page }) => {
  await open(page, "board=3x4&step=end");
  await level(page, 1).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(level(page, 2).last()).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("ArrowRight");
  await expect(level(page, 3)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(marks(page)).toHaveAttribute("data-value", "38");
  await expect(node(page, "current call")).toBeFocused();
  const { violations } = await new AxeBuilder({ page }).include(".tree").analyze();
  expect(violations).toEqual([]);
});

test("alpha-beta shows returned values and cut branches", async ({ page }) => {
  await open(page, "program=alpha-beta&step=end");
  await expect(level(page, 2).nth(1)).toHaveAccessibleName(/≤ 0/);
  await level(page, 2).nth(1).locator(".tree-fold").click();
  await expect(node(page, "cut off")).toHaveCount(7);
});
