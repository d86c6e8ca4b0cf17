import { expect, test } from "@playwright/test";
import { compare, openDebugger, press, reach, runToEnd, sheet, square } from "./reader.ts";

test("a position is set by clicks or typed, and an illegal one is refused", async ({ page }) => {
  const debug = await openDebugger(page, "program=minimax");
  await square(debug, 1, 1).click();
  await expect(page).toHaveURL(/position=\.{4}X\.{4}/);
  await press(debug, "Settings: position");
  const field = sheet(page).getByRole("textbox", { name: "Position" });
  await field.fill("xxx/ooo/...");
  await field.press("Enter");
  await expect(sheet(page).getByRole("alert")).toContainText("Both players have three in a row");
  await expect(field).toHaveValue("xxx/ooo/...");
  await field.fill("..o/.ox/xxo");
  await field.press("Enter");
  await expect(page).toHaveURL(/position=\.\.O\.OXXXO/);
  await page.keyboard.press("Escape");
  await runToEnd(debug, { calls: 14, solutions: 6 });
  await expect(square(debug, 1, 0)).toHaveAccessibleName(/worth −1/);
});

test("the move order changes the work of alpha-beta", async ({ page }) => {
  const debug = await openDebugger(page, "program=alpha-beta");
  await expect(debug.getByRole("list", { name: "Call stack" })).toContainText(/"X", .∞, .?∞/);
  await press(debug, "Settings: position");
  await sheet(page).getByLabel("Move order").selectOption("Centre, corners, edges");
  await expect(page).toHaveURL(/order=centre/);
  await page.keyboard.press("Escape");
  await runToEnd(debug, { calls: 7275 });
});

test("the search punishes a careless game", async ({ page }) => {
  await page.goto("/chapters/games/");
  const game = await reach(page.locator("figure").first());
  await square(game, 0, 0).click();
  await square(game, 1, 1).click();
  await expect(game.getByRole("alert")).toContainText("is taken");
  await square(game, 1, 0).click();
  await expect(square(game, 2, 0)).toHaveAccessibleName(/O$/);
  await square(game, 2, 2).click();
  await expect(game.getByRole("status")).toContainText("a win for O");
  await press(game, "Take back");
  await game.getByRole("checkbox").check();
  await expect(square(game, 0, 2)).toHaveAccessibleName(/worth 0/);
  await press(game, "Play as O");
  await expect(square(game, 1, 1)).toHaveAccessibleName(/X$/);
});

test("the chapter's trees, prediction and comparison", async ({ page }) => {
  await page.goto("/chapters/games/");
  const tree = (program) =>
    reach(page.locator("figure", { has: page.getByLabel(`under ${program}`) }));
  const plain = await tree("minimax");
  for (let beat = 0; beat < 3; beat++) await press(plain, "Step");
  await expect(plain.getByRole("status")).toContainText("scores +1");
  const pruned = await tree("alpha-beta");
  await press(pruned, "Run to end");
  await expect(pruned.getByText("cut", { exact: true })).toHaveCount(4);

  const cut = await reach(page.locator("#cut"));
  await square(cut, 2, 2).click();
  await expect(cut).toContainText("Right.");
  await compare(page, "calls", [549_946, 18_297]);
});
