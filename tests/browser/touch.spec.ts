import { expect, test } from "@playwright/test";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const tap = (within, name) => within.getByRole("button", { name, exact: true }).first().tap();
const stepOf = async (root) => Number(await root.getAttribute("data-step"));

test("pick a start, step, run and drag back, with board, sentence and controls on one screen", async ({
  page,
}) => {
  await page.goto("/debugger/#board=4x4");
  const root = page.locator("[data-debugger]");
  await expect(root).toHaveAttribute("data-state", "paused");
  await page.getByRole("gridcell").nth(1).tap();
  await expect(page).toHaveURL(/start=1,0/);
  await tap(page, "Step");
  await expect(root).toHaveAttribute("data-step", "1");
  await tap(page, "More commands");
  await tap(page, "Run to end");
  await expect(page.getByRole("grid", { name: "Board" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("1,885 marks").first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Step", exact: true })).toBeInViewport({
    ratio: 1,
  });

  const last = await stepOf(root);
  const slider = page.getByRole("slider", { name: "History" });
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...shares) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: shares.map((share) => ({
        x: box.x + box.width * share,
        y: box.y + box.height / 2,
      })),
    });
  await touch("touchStart", 0.95);
  for (const share of [0.8, 0.6, 0.5]) await touch("touchMove", share);
  // A finger that lifts in motion starts a fling, and Chromium spends the next tap on ending it.
  await page.waitForTimeout(200);
  await touch("touchEnd");
  await expect.poll(async () => (await stepOf(root)) / last).toBeCloseTo(0.5, 1);
  await tap(page, "Undo");
  await expect(root).toHaveAttribute("data-step", String(last));
});

test("read a chapter and step its figure", async ({ page }) => {
  await page.goto("/chapters/try-mark-recurse/");
  const step = page.getByRole("button", { name: "Step", exact: true });
  const figure = page.locator("[data-debugger]", { has: step }).first();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute("data-state", "paused");
  const before = await stepOf(figure);
  await tap(figure, "Step");
  await expect(figure).toHaveAttribute("data-step", String(before + 1));
});

test("compare 4×4 with 5×5", async ({ page }) => {
  await page.goto("/compare/");
  await expect(page.locator('[data-state="paused"]')).toHaveCount(2);
  await tap(page, "Run to solution");
  const marks = page.locator('[data-counter="marks"]');
  await expect(marks.first()).toHaveAttribute("data-value", "2223");
  await expect(marks.last()).toHaveAttribute("data-value", "41");
});
