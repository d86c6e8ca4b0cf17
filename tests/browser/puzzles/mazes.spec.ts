import { expect, test } from "@playwright/test";
import { compare, openDebugger, press, reach, runToEnd, sheet, square } from "./reader.ts";

test("walls drawn by click and by keyboard are kept in the link", async ({ page }) => {
  const debug = await openDebugger(page, "program=maze&walls=000-000-000");
  await square(debug, 2, 1).click();
  await expect(page).toHaveURL(/walls=000-001-000/);
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/walls=000-001-010/);
  await page.reload();
  await runToEnd(debug, { marks: 6, solutions: 0 });
  await expect(debug).toContainText("there is no way out");
});

test("a drag draws walls, and one Undo takes them all back", async ({ page }) => {
  const debug = await openDebugger(page, "program=maze&walls=0000-0000-0000");
  await press(debug, "Settings: maze");
  await square(sheet(page), 0, 1).hover();
  await page.mouse.down();
  for (const x of [1, 2]) await square(sheet(page), x, 1).hover();
  await page.mouse.up();
  await expect(page).toHaveURL(/walls=0000-1110-0000/);
  await square(sheet(page), 1, 1).click();
  await expect(page).toHaveURL(/walls=0000-1010-0000/);
  await square(sheet(page), 1, 1).press("Enter");
  await expect(page).toHaveURL(/walls=0000-1110-0000/);
  await press(sheet(page), "Exit");
  await square(sheet(page), 0, 2).click();
  await expect(page).toHaveURL(/exit=0,2/);
  await page.keyboard.press("Escape");
  for (let undo = 0; undo < 4; undo++) await press(debug, "Undo");
  await expect(page).toHaveURL(/walls=0000-0000-0000/);
});

test("a seed gives a maze, whose ways out are all found", async ({ page }) => {
  const debug = await openDebugger(page, "program=maze&seed=3");
  await press(debug, "Settings: maze");
  await press(sheet(page), "Another maze");
  await expect(page).toHaveURL(/seed=4/);
  await sheet(page).getByLabel("Find").selectOption("All ways out");
  await expect(page).toHaveURL(/find=all&unmark=yes/);
  await page.keyboard.press("Escape");
  await runToEnd(debug, { solutions: 3 });
});

test("a mistyped seed is refused, and the drawing stays", async ({ page }) => {
  const debug = await openDebugger(page, "program=maze&walls=000-010-000");
  await press(debug, "Settings: maze");
  await sheet(page).getByLabel("Seed").fill("lucky");
  await page.keyboard.press("Enter");
  await expect(sheet(page).getByRole("alert")).toContainText("seed “lucky”");
  await expect(page).toHaveURL(/walls=000-010-000/);
});

test("the chapter's prediction, its failing search and its comparison", async ({ page }) => {
  await page.goto("/chapters/mazes/");
  const all = await reach(page.locator("#all"));
  await square(all, 0, 1).click();
  await expect(all).toContainText("goes back only as far as");
  await page.getByText("How many ways would it find").click();
  await page.getByRole("link", { name: "See it fail" }).click();
  await expect(all).toContainText("that is no count");
  await compare(page, "marks", [22, 22_361]);
});
