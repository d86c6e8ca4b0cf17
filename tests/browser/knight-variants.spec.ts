import { expect, test } from "@playwright/test";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const counter = (scope, name) => scope.locator(`[data-counter="${name}"]`);
const marked = (scope) => scope.locator("[data-mark]");

async function debug(page, link) {
  await page.goto(`/debugger/#${link}`);
  await expect(page.locator("[data-debugger]")).toHaveAttribute("data-state", "paused");
}

/** The figure that holds some text, once it can be used. */
async function figure(page, text) {
  const found = page.locator("figure").filter({ hasText: text });
  await found.scrollIntoViewIfNeeded();
  await expect(found.locator('astro-island[ssr], [data-state="loading"]')).toHaveCount(0);
  return found;
}

test("Warnsdorff tours 50×50 and steps back", async ({ page }) => {
  await debug(page, "program=warnsdorff&board=50x50");
  await press(page, "Run to solution");
  await expect(marked(page)).toHaveCount(2500);
  await press(page, "Undo");
  await press(page, "Next move");
  await expect(page.getByRole("gridcell", { name: /5 onward moves/ })).toHaveCount(2);
});

test("the bare rule is chosen in the settings, and kept in the address", async ({ page }) => {
  await debug(page, "program=warnsdorff&start=4,5");
  await page.getByRole("button", { name: /^Board size/ }).click();
  await page.getByRole("checkbox", { name: "Backtrack when stuck" }).click();
  await expect(page).toHaveURL(/backtrack=off/);
  await page.keyboard.press("Escape");
  await press(page, "Run to end");
  await expect(page.locator("[data-debugger]")).toContainText("stuck after 60 of 64 squares");
  await expect(marked(page)).toHaveCount(60);
});

test("chapter 6: probes converge, and an order of one's own is measured and linked", async ({
  page,
}) => {
  await page.goto("/chapters/how-big/");
  const one = await figure(page, "Whole probe");
  await press(one, "Random move");
  await expect(one).toContainText("2 × 5 = 10 times");
  await press(one, "Whole probe");
  await expect(one).toContainText("the probe ends");

  const many = await figure(page, "The board shows the latest probe");
  await press(many, "Run probes");
  const score = many.locator("[data-probes]");
  await expect
    .poll(async () => Number(await score.getAttribute("data-probes")), { timeout: 60_000 })
    .toBeGreaterThan(100_000);
  expect(Number(await score.getAttribute("data-mean")) / 1_735_079).toBeCloseTo(1, 0);

  const long = await figure(page, "However long you wait");
  await press(long, "Run to end");
  await expect(long).toContainText(/Estimate.*10²[¹²]/);
  await press(long, "Stop");

  const orders = await figure(page, "Try this order");
  await press(orders, "Try B earlier");
  await press(orders, "Try this order");
  await expect(orders.getByRole("row", { name: /BACDEFGH/ }).getByRole("link")).toHaveText([
    "104",
    "1,735,079",
    "137,346",
  ]);
  await orders.getByRole("link", { name: "104" }).click();
  await expect(counter(page, "marks")).toHaveAttribute("data-value", "104");
  await expect(marked(page)).toHaveCount(25);
});

test("chapter 7: pruning finds the same tours from fewer marks", async ({ page }) => {
  await page.goto("/chapters/pruning/");
  const prune = await figure(page, "A cross shows");
  await press(prune, "Step");
  await expect(prune.getByRole("gridcell", { name: "(4, 0), free, cut off" })).toBeVisible();

  const race = await figure(page, "the pruned one on the right");
  await press(race, "Run to end");
  await expect(counter(race, "marks").first()).toHaveAttribute("data-value", "1735079");
  await expect(counter(race, "marks").last()).toHaveAttribute("data-value", "116927");
  await expect(counter(race, "solutions").last()).toHaveAttribute("data-value", "304");

  const census = await figure(page, "any board of up to 40 squares");
  await expect(counter(census, "tours")).toHaveAttribute("data-value", "6637920");
});

test("chapter 8: stuck starts, their rescue, and closed tours", async ({ page }) => {
  await page.goto("/chapters/warnsdorff/");
  const starts = await figure(page, "Gold squares");
  await starts.getByRole("gridcell", { name: "(4, 5), stuck after 60 squares" }).click();
  await expect(starts.getByRole("link")).toHaveAttribute("href", /start=4,5&backtrack=off/);
  await starts.getByRole("checkbox").check();
  await expect(starts.getByRole("gridcell", { name: "a tour" })).toHaveCount(64);

  const race = await figure(page, "second choices");
  await press(race, "Run to solution");
  await expect(counter(race, "marks").first()).toHaveAttribute("data-value", "60");
  await expect(counter(race, "marks").last()).toHaveAttribute("data-value", "110");

  const closed = await figure(page, "Choose any size");
  await closed.getByRole("gridcell", { name: "board 10 × 3," }).click();
  await expect(marked(closed)).toHaveCount(30);
  await closed.getByRole("gridcell", { name: "board 8 × 4," }).click();
  await expect(closed.getByRole("status")).toContainText("8 × 4 has no closed tour");
});

test("chapter 9: Stop in a call of the reader's choice, and the bugs' symptoms", async ({
  page,
}) => {
  await page.goto("/chapters/classic-bugs/");
  const stop = await figure(page, "To pick another call");
  await stop.getByRole("button", { name: /^Board size/ }).click();
  await page.getByRole("textbox", { name: "Click it in call" }).fill("2,000");
  await press(page, "Set");
  await expect(stop).toContainText("running = true");
  await page.keyboard.press("Escape");
  await press(stop, "Run to end");
  await expect(stop).toContainText("Stop does not halt anything");
  await press(stop, "Run to end");
  await expect(stop).toContainText("Stop was clicked in call 2,000");
  await expect(marked(stop)).toHaveCount(0);

  const first = await figure(page, "Are those numbers a path?");
  await press(first, "Run to end");
  await expect(marked(first)).toHaveCount(12);

  const second = await figure(page, "Were the tours blank");
  await press(second, "Run to solution");
  await expect(second.getByRole("img", { name: "12 squares marked" })).toBeVisible();
  await press(second, "Next move");
  await expect(second.getByRole("img", { name: "11 squares marked" })).toBeVisible();

  const third = await figure(page, "part company");
  await press(third, "Run to end");
  await expect(third).toContainText("no tour, after 6 marks");
});
