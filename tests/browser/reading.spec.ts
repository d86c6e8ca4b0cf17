import { expect, test } from "@playwright/test";

async function awake(part) {
  await part.scrollIntoViewIfNeeded();
  await expect(part.locator("xpath=ancestor::astro-island")).not.toHaveAttribute("ssr");
  return part;
}

async function figure(page, id) {
  const part = await awake(page.locator(`#${id} [data-debugger]`));
  await expect(part).toHaveAttribute("data-state", /paused|finished/);
  return part;
}

const bench = (page, name) => awake(page.getByRole("region", { name }));
const square = (part, x, y) => part.getByRole("gridcell", { name: `(${x}, ${y})` });
const button = (part, name) => part.getByRole("button", { name, exact: true });

test("a reader gets stuck by hand, takes moves back and finds a tour", async ({ page }) => {
  await page.goto("/chapters/the-puzzle/");
  const game = await bench(page, "Play by hand");
  const play = async (path) => {
    for (const [x, y] of path.split(" ")) await square(game, x, y).click();
  };
  await button(game, "3 × 4").click();
  await play("00 11");
  await expect(game.getByRole("alert")).toContainText("not a knight’s move");
  await play("12 20 01 22 10 02 21 13");
  await expect(game.getByRole("status")).toContainText("A dead end, with 3 squares");
  for (let moves = 0; moves < 5; moves++) await button(game, "Take back").click();
  await expect(game.locator("[data-mark]")).toHaveCount(4);
  await play("13 21 02 10 22 03 11 23");
  await expect(game.getByRole("status")).toContainText("A tour!");
  await button(game, "5 × 5").click();
  await button(game, "3 × 4").click();
  await expect(game.locator("[data-mark]")).toHaveCount(12);
});

test("the board is played with arrows and Enter", async ({ page }) => {
  await page.goto("/chapters/the-puzzle/");
  const game = await bench(page, "Play by hand");
  await square(game, 0, 0).focus();
  for (const key of ["Enter", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(square(game, 2, 1)).toHaveAttribute("data-mark", "1");
  await expect(square(game, 2, 1)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.locator("[data-mark]")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("the board is played by touch", async ({ page }) => {
    await page.goto("/chapters/the-puzzle/");
    const game = await bench(page, "Play by hand");
    await square(game, 0, 0).tap();
    await square(game, 1, 2).tap();
    await expect(square(game, 1, 2)).toHaveAttribute("data-mark", "1");
  });
});

test("a figure steps line by line, and only the focused one takes keys", async ({ page }) => {
  await page.goto("/chapters/try-mark-recurse/");
  const other = await figure(page, "directions");
  const first = await figure(page, "first");
  for (let steps = 0; steps < 3; steps++) await button(first, "Step").click();
  await expect(square(first, 0, 0)).toHaveAttribute("data-mark", "0");
  await expect(first).toContainText("is now marked as move 0");
  await page.keyboard.press("b");
  await expect(first).toHaveAttribute("data-step", "2");
  await expect(first.locator("[data-mark]")).toHaveCount(0);
  await expect(other).toHaveAttribute("data-step", "4");
});

test("prose moves a figure, and Restart brings it back", async ({ page }) => {
  await page.goto("/chapters/the-way-back/");
  await page.getByRole("link", { name: "(2, 2) becomes the new move 4" }).click();
  const cursors = await figure(page, "cursors");
  await expect(cursors.getByRole("listitem").last()).toContainText("jump(2, 2, 4)");
  await button(cursors, "Restart").click();
  await expect(cursors).toHaveAttribute("data-step", "142");
});

test("a wrong prediction is explained", async ({ page }) => {
  await page.goto("/chapters/try-mark-recurse/");
  const question = await figure(page, "which-square");
  await expect(question).toContainText("marked next");
  await square(question, 4, 2).click();
  await expect(question).toContainText("direction B is free too and is tried first");
});

test("the proofs by hand answer the reader", async ({ page }) => {
  await page.goto("/chapters/four-against-five/");
  const islands = await bench(page, "Islands");
  for (const [x, y] of ["11", "21", "12"]) await square(islands, x, y).click();
  await expect(islands.getByRole("status")).toContainText("nothing is proved yet");
  await square(islands, 2, 2).click();
  await expect(islands.getByRole("status")).toContainText("cannot cover 6 islands");
  const colours = await bench(page, "Colours");
  await square(colours, 1, 0).click();
  await expect(colours.getByRole("status")).toContainText("only 12: no tour can start here");
});

test("the knight's settings change the run", async ({ page }) => {
  await page.goto("/chapters/the-search-tree/");
  const whole = await figure(page, "whole");
  await whole.getByRole("button", { name: "Board size" }).click();
  await button(whole, "3 × 4").click();
  await expect(whole.getByRole("gridcell")).toHaveCount(12);
  await button(whole, "Reverse").click();
  await button(whole, "Try H last").click();
  await expect(button(whole, "Try H earlier")).toBeFocused();
  await button(whole, "Clockwise").click();
  await expect(button(whole, "Try A last")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(whole, "Run to solution").click();
  await expect(whole.locator('[data-counter="marks"]')).toHaveAttribute("data-value", "62");
});

test("the home page plays a search that can be paused, and rests on a tour", async ({ page }) => {
  await page.goto("/");
  const search = page.locator("[data-debugger]");
  await button(search, "Pause").click();
  await expect(search).toHaveAttribute("data-state", "paused");
  await button(search, "Play").click();
  await expect(search.locator("[data-mark]")).toHaveCount(25, { timeout: 45_000 });
  await expect(search).toHaveAttribute("data-state", "paused");
  await page.getByRole("link", { name: "Start with the puzzle" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The puzzle");
});

test("with reduced motion the home page waits to be played", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/");
  const search = page.locator("[data-debugger]");
  await expect(search).toHaveAttribute("data-state", "paused");
  await expect(button(search, "Play")).toBeVisible();
  await expect(search.locator("[data-mark]")).toHaveCount(9);
});
