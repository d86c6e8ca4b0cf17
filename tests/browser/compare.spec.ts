import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const sidesOf = (page) =>
  ["Left search", "Right search"].map((name) => page.getByRole("group", { name }));
const counter = (side, name) => side.locator(`[data-counter="${name}"]`);
const verdict = (page) => page.locator(".compare-conclusion");

async function open(page, hash = "") {
  await page.goto(`/compare/#${hash}`);
  await expect(page.locator('[data-debugger][data-state="paused"]')).toHaveCount(2);
  return sidesOf(page);
}

function expectMarks(page, marks) {
  const read = (side) => counter(side, "marks").getAttribute("data-value").then(Number);
  return expect.poll(() => Promise.all(sidesOf(page).map(read))).toEqual(marks);
}

test("a finished side waits, and Undo stays in step", async ({ page }) => {
  const [left, right] = await open(page);
  await button(page, "Next move").click();
  await button(page, "Run to solution").click();
  await expectMarks(page, [2223, 41]);
  await expect(left).toContainText("every path tried, none is a tour");
  await button(page, "Run to solution").click();
  await expect(counter(right, "solutions")).toHaveAttribute("data-value", "2");
  await button(page, "Undo").click();
  await expectMarks(page, [2223, 41]);
  await page.keyboard.press("z");
  await expectMarks(page, [1, 1]);
  await button(page, "Redo").click();
  await expectMarks(page, [2223, 41]);
});

test("either side moves alone", async ({ page }) => {
  const [, right] = await open(page);
  await page.getByLabel("Move both together").uncheck();
  await button(right, "Run to solution").click();
  await expectMarks(page, [0, 41]);
  await button(page, "Undo").click();
  await expectMarks(page, [0, 0]);
});

test("the results show 4×4 exhausted from every square, and 1,728 tours of 5×5", async ({
  page,
}) => {
  const [left, right] = await open(page);
  await button(page, "Run to end").click();
  await expect(verdict(page)).toContainText("4 × 4 comes within one square and never touches it");
  await expect(verdict(page)).toContainText("781 times");
  await expect(counter(left, "tours")).toHaveAttribute("data-value", "0");
  await expect(counter(right, "tours")).toHaveAttribute("data-value", "1728");
  await expect(left.locator("[data-mark]")).toHaveCount(15);
  await expect(right.locator("[data-mark]")).toHaveCount(25);

  const tour = () =>
    right.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.dataset.mark));
  const first = await tour();
  await button(right, "Previous tour").click();
  await expect(right).toContainText("tour 304 of 304");
  await expect.poll(tour).not.toEqual(first);
  const { violations } = await new AxeBuilder({ page }).include(".compare").analyze();
  expect(violations).toEqual([]);

  await left.getByRole("slider", { name: "History" }).press("Home");
  await expect(left.locator("[data-mark]")).toHaveCount(0);
  await expectMarks(page, [0, 1_735_079]);
});

test("the address holds both sides, and a bad value is named", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [left] = await open(page, "left.board=3X4&right.board=banana");
  await expect(page.getByRole("alert")).toContainText("banana");
  await left.getByRole("gridcell").nth(2).click();
  await button(page, "Next move").click();
  await expectMarks(page, [1, 1]);
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain("left.board=3x4&left.start=2,0");
  await page.goto("about:blank");
  await page.goto(link);
  await expectMarks(page, [1, 1]);
  await expect(left.getByRole("gridcell").nth(2)).toHaveAttribute("data-mark", "0");
});

for (const [hash, sentence] of [
  [
    "left.board=5x5&right.program=knight-pruned",
    /Both find 304 tours\. Knight.* needs [\d.]+ times as many marks/,
  ],
  [
    "left.program=sudoku&right.program=sudoku&right.pick=fewest",
    /Both find 1 solution\. First empty cell needs/,
  ],
  ["left.program=minimax&right.program=alpha-beta", /same value, 0\..*549,946 against 18,297/],
]) {
  test(`the verdict on ${hash}`, async ({ page }) => {
    await open(page, hash);
    await button(page, "Run to end").click();
    await expect(verdict(page)).toHaveText(sentence);
  });
}

test("on a phone both boards and the controls share one screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const sides = await open(page, "left.board=4x4&right.board=3x4");
  await button(page, "Run to solution").click();
  for (const part of [button(page, "Step"), ...sides.map((side) => side.getByRole("grid"))]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await button(page, "Run to end").click();
  await expect(counter(sides[1], "tours")).toHaveAttribute("data-value", "16");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
