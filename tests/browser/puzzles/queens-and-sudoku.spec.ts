import { expect, test } from "@playwright/test";
import { SAMPLES } from "../../../src/puzzles/sudoku/samples.ts";
import { compare, openDebugger, press, reach, runToEnd, sheet, square } from "./reader.ts";

const field = (page) => page.getByRole("textbox", { name: "Paste or type a sudoku" });

test("eight queens have 92 solutions, and six have four", async ({ page }) => {
  const debug = await openDebugger(page, "program=queens&board=8x8");
  await press(debug, "Run to solution");
  await expect(debug.locator("[data-mark]")).toHaveCount(8);
  await runToEnd(debug, { solutions: 92, marks: 2056 });
  await press(debug, "Settings: 8 × 8");
  await sheet(page).getByLabel("Board size").selectOption("6 × 6");
  await page.keyboard.press("Escape");
  await runToEnd(debug, { solutions: 4 });
});

test("pasted sudokus with two solutions and with none are told apart", async ({ page }) => {
  const debug = await openDebugger(page, "program=sudoku");
  for (const [sample, solutions, verdict] of [
    ["two", 2, "2 solutions"],
    ["none", 0, "no solution"],
  ]) {
    const { cells } = SAMPLES[sample];
    await press(debug, "Settings: sudoku");
    await field(page).fill(`\ufeff${cells.replaceAll("0", "_").replace(/.{9}/g, "| $& |\r\n")}`);
    await press(sheet(page), "Use this sudoku");
    await expect(page).toHaveURL(new RegExp(`grid=${cells}`));
    await runToEnd(debug, { solutions });
    await expect(debug).toContainText(verdict);
  }
});

test("clashing givens are pointed out, and the text is kept", async ({ page }) => {
  const debug = await openDebugger(page, "program=sudoku");
  const text = `5...5${".".repeat(76)}`;
  await press(debug, "Settings: sudoku");
  await field(page).fill(text);
  await press(sheet(page), "Use this sudoku");
  await expect(sheet(page).getByRole("alert")).toContainText("share a row");
  await expect(sheet(page).getByRole("gridcell", { name: /clashes/ })).toHaveCount(2);
  await page.keyboard.press("Escape");
  await press(debug, "Settings: sudoku");
  await expect(field(page)).toHaveValue(text);
  await sheet(page).getByLabel("Sample").selectOption("Hard");
  await press(sheet(page), "Bring back my text");
  await expect(field(page)).toHaveValue(text);
});

test("a broken grid in a link is named and offered for repair", async ({ page }) => {
  const short = SAMPLES.hard.cells.slice(1);
  const debug = await openDebugger(page, `program=sudoku&grid=${short}`);
  await expect(page.getByRole("alert")).toContainText("Found 80 cells");
  await press(debug, "Settings: sudoku");
  await expect(field(page)).toHaveValue(short);
});

test("the chapter's board, predictions and comparison", async ({ page }) => {
  await page.goto("/chapters/queens-and-sudoku/");
  const hand = await reach(page.locator("figure").first());
  await square(hand, 1, 0).click();
  await square(hand, 2, 1).click();
  await expect(hand.getByRole("alert")).toContainText("attacks");
  for (const [y, x] of [3, 5, 0, 2, 4].entries()) await square(hand, x, y + 1).click();
  await expect(hand.getByRole("status")).toContainText("All 6 are safe");

  const stuck = await reach(page.locator("#stuck"));
  await square(stuck, 1, 0).click();
  await expect(stuck).toContainText("Right.");
  const fewest = await reach(page.locator("#fewest"));
  await square(fewest, 0, 0).click();
  await expect(fewest).toContainText("has 2 candidates");
  await compare(page, "marks", [17_997, 207]);
});
