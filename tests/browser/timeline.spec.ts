import { expect, test } from "@playwright/test";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const slider = (page) => page.getByRole("slider", { name: "History" });
const root = (page) => page.locator("[data-debugger]");
const solutions = (page) => page.locator('[data-counter="solutions"]');
const stepOf = async (page) => Number(await root(page).getAttribute("data-step"));

async function open(page, hash, state = "paused") {
  await page.goto(`/debugger/#${hash}`);
  await expect(root(page)).toHaveAttribute("data-state", state);
}

async function pointAt(page, fraction, down = 0.6) {
  const { x, y, width, height } = await slider(page).boundingBox();
  return [x + width * fraction, y + height * down];
}

/** The steps at the two ends of a zoomed timeline. */
async function shown(page) {
  const text = await page.locator(".timeline-foot").innerText();
  const steps = [...text.matchAll(/step ([\d,]+)/g)].map(([, n]) => Number(n.replaceAll(",", "")));
  return steps.length === 1 ? [0, ...steps] : steps;
}

test("it spans the steps visited, and shows totals only after Whole search", async ({ page }) => {
  await open(page, "board=4x4&step=200");
  await expect(slider(page)).toHaveAttribute("aria-valuemax", "200");
  await expect(page.locator(".timeline")).not.toContainText("17,785");
  await button(page, "Whole search").click();
  await expect(page.locator(".timeline")).toContainText("17,785 calls");
  expect(await stepOf(page)).toBe(200);
});

test("a drag moves the debugger as it goes, and one Undo takes it back", async ({ page }) => {
  await open(page, "step=200");
  await page.mouse.move(...(await pointAt(page, 0.9)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, 0.5)), { steps: 8 });
  await expect(root(page)).toHaveAttribute("data-step", "100");
  await page.mouse.move(...(await pointAt(page, -0.02)), { steps: 8 });
  await page.mouse.up();
  await expect(root(page)).toHaveAttribute("data-step", "0");
  await button(page, "Undo").click();
  await expect(root(page)).toHaveAttribute("data-step", "200");
});

test("keys move by steps and by leaps", async ({ page }) => {
  await open(page, "step=1000");
  const presses = { ArrowLeft: 999, PageDown: 899, "Shift+ArrowRight": 909, Home: 0, End: 1000 };
  for (const [key, step] of Object.entries(presses)) {
    await slider(page).press(key);
    await expect(slider(page)).toHaveAttribute("aria-valuenow", String(step));
  }
});

test("the whole of 5×5 zooms down to single steps, and pans", async ({ page }) => {
  await open(page, "board=5x5&step=end", "finished");
  await page.mouse.click(...(await pointAt(page, 0.5)));
  await expect(root(page)).toHaveAttribute("data-state", "paused");
  const middle = await stepOf(page);
  for (let presses = 0; presses < 12; presses++) await slider(page).press("+");
  const [from, to] = await shown(page);
  expect(to - from).toBe(20);
  expect(from).toBeLessThan(middle);
  expect(to).toBeGreaterThan(middle);

  await button(page, "Show later").click();
  await expect.poll(() => shown(page)).toEqual([from + 10, to + 10]);
  await page.mouse.click(...(await pointAt(page, 0.75)));
  await expect.poll(async () => Math.abs((await stepOf(page)) - from - 25)).toBeLessThan(2);
  await slider(page).press("0");
  await expect(page.locator(".timeline")).toContainText("13,878,201 calls");
});

test("the wheel zooms about the pointer", async ({ page }) => {
  await open(page, "step=8000");
  await page.mouse.move(...(await pointAt(page, 0.25)));
  await page.mouse.wheel(0, -240);
  await expect.poll(() => shown(page)).toHaveLength(2);
  const [from, to] = await shown(page);
  expect(to - from).toBe(2000);
  expect(Math.abs(from - 1500)).toBeLessThan(10);
});

test("in a chapter the wheel scrolls the page instead", async ({ page }) => {
  await page.goto("/chapters/four-against-five/");
  const figure = page.locator(".compare").first();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator('[data-state="paused"]')).toHaveCount(2);
  await button(figure, "Run to solution").click();
  await expect(figure).toContainText("17,785 calls");
  await slider(figure).first().click();
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, -120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
  await expect(figure).toContainText("17,785 calls");
});

test("each solution has a diamond that leads to it", async ({ page }) => {
  await open(page, "program=queens&board=6x6&step=end", "finished");
  const diamonds = page.locator(".timeline-solution path");
  await expect(diamonds).toHaveCount(4);
  await diamonds.nth(2).click({ force: true });
  await expect(solutions(page)).toHaveAttribute("data-value", "3");
  await expect(page.locator("[data-mark]")).toHaveCount(6);
});

test("the picture grows during a run, and asks nothing at rest", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.posted = 0;
    Worker.prototype.postMessage = function (...message) {
      window.posted++;
      post.apply(this, message);
    };
  });
  await open(page, "board=6x6");
  await button(page, "Run to end").click();
  const band = page.locator(".timeline-future path").first();
  await expect(band).toHaveAttribute("d", /V-3\d/);
  await expect(band).not.toHaveAttribute("d", await band.getAttribute("d"));
  await expect(root(page)).toHaveAttribute("data-state", "running");
  await button(page, "Stop").click();
  const postsInASecond = () =>
    page.evaluate(async () => {
      const before = window.posted;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return window.posted - before;
    });
  await expect.poll(postsInASecond).toBe(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("one finger scrubs, and two zoom without moving", async ({ page, context }) => {
    await open(page, "step=1000");
    await slider(page).scrollIntoViewIfNeeded();
    const device = await context.newCDPSession(page);
    async function swipe(...frames) {
      for (const [index, fractions] of frames.entries()) {
        const points = await Promise.all(fractions.map((at) => pointAt(page, at)));
        const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
        await device.send("Input.dispatchTouchEvent", {
          type: index ? "touchMove" : "touchStart",
          touchPoints,
        });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe([0.9], [0.7], [0.5]);
    await expect.poll(async () => Math.abs((await stepOf(page)) - 500)).toBeLessThan(5);
    const step = await stepOf(page);
    await swipe([0.4, 0.6], [0.3, 0.7], [0.1, 0.9]);
    await expect(page.locator(".timeline-foot")).toContainText(/step [\d,]+.*step [\d,]+/);
    expect(await stepOf(page)).toBe(step);
  });
});

test("Go to takes numbers as people type them, and says what is wrong with others", async ({
  page,
}) => {
  await open(page, "board=3x4&step=end", "finished");
  async function type(label, text) {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
  }
  await root(page).press("g");
  await type("Solution number", "3");
  await expect(page.getByRole("alert")).toHaveText("The last solution is number 2.");
  await type("Solution number", "two");
  await expect(page.getByRole("alert")).toContainText("“two” is not a whole number");
  await type("Step number", "1 000");
  await expect(root(page)).toHaveAttribute("data-step", "1000");
  await root(page).press("g");
  await type("Solution number", "1");
  await expect(page.locator('[data-counter="marks"]')).toHaveAttribute("data-value", "62");
});

test("a quarter of a million solutions are each a click or a key away", async ({ page }) => {
  await open(page, "program=minimax");
  await page.getByRole("tab", { name: "Solutions" }).click();
  await expect(page.getByText("No game found yet.")).toBeVisible();
  await button(page, "Whole search").click();
  await expect(page.getByText("255,168 games in all")).toBeVisible();
  const list = page.getByRole("list", { name: "Solutions" });
  expect(await list.getByRole("listitem").count()).toBeLessThanOrEqual(500);

  await button(list, "Solution 7").click();
  await expect(solutions(page)).toHaveAttribute("data-value", "7");
  for (const key of ["End", "PageUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(solutions(page)).toHaveAttribute("data-value", "254667");
  await expect(button(list, "Solution 254,667")).toBeInViewport();
});
