import { expect, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";

test("4×4 runs to exhaustion, and only then are totals shown", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=4x4");
  await d.press("Next move");
  await expect(d.counter("marks")).not.toContainText("of");
  await d.press("Run to solution");
  await expect(d.root).toHaveAttribute("data-state", "finished");
  await d.counts("marks", 2223);
  await d.counts("solutions", 0);
  await expect(d.sentence).toContainText(/no tour.*2,223 marks/i);
  await expect(d.button("Step")).toBeDisabled();
  await d.press("Undo");
  await expect(d.counter("marks")).toHaveText("Marks 1 of 2,223");
});

test("5×5 runs through its 304 tours and drags back", async ({ page }) => {
  const d = await DebuggerPage.open(page);
  await d.press("Run to solution");
  await d.counts("marks", 41);
  await expect(d.root.locator("[data-mark]")).toHaveCount(25);
  await d.press("Run to end");
  await d.counts("solutions", 304);
  await d.counts("calls", 13_878_201);
  const last = await d.step();

  const box = await d.root.getByRole("slider", { name: "History" }).boundingBox();
  const { x, y, width, height } = box as NonNullable<typeof box>;
  await page.mouse.move(x + width - 2, y + height - 15);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height - 15, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await d.step()) / last).toBeCloseTo(0.5, 2);
  await d.settle();
  await expect(d.frames.last()).toContainText("jump(0, 0, 0)");
  await d.press("Undo");
  await d.isAt(last);
});

test("8×8 reaches its first tour", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=8x8");
  await d.press("Run to solution");
  await d.counts("marks", 3_242_065);
  await expect(d.root.locator("[data-mark]")).toHaveCount(64);
});

test("a long run shows progress and an estimate, and stops where it is", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=8x8");
  const before = await d.button("Run to end").boundingBox();
  await d.button("Run to end").click();
  await expect(d.sentence).toContainText("Searching");
  await expect(d.sentence).toHaveAttribute("aria-live", "off");
  await expect(d.root).toContainText(/Estimate.* \d × 10\S+ marks/);
  expect(await d.button("Run to end").boundingBox()).toEqual(before);
  const seen = await d.step();
  await d.press("Stop");
  expect(await d.step()).toBeGreaterThanOrEqual(seen);
  await expect(d.sentence).toHaveAttribute("aria-live", "polite");
  await expect(d.button("Stop")).toBeHidden();
});

test("the stepping buttons go in, over, out and back", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=5");
  await d.isOnLine(10);
  await d.press("Step");
  await expect(d.frames).toHaveText([/jump\(1, -2, 1\)/, /jump\(0, 0, 0\)/]);
  await expect(d.line(10)).toHaveAttribute("data-line", "caller");
  await d.press("Step out");
  await d.isAt(8);
  await d.press("Undo", "Step back");
  await d.isAt(5);
  await d.press("Step over");
  await d.isAt(8);
  await d.press("Undo", "Redo");
  await d.isAt(8);
  await d.press("Restart");
  await d.isAt(0);
});

test("every button has a plain key, which works only while the debugger has focus", async ({
  page,
}) => {
  const d = await DebuggerPage.open(page, "board=3x4");
  await page.getByRole("link").first().focus();
  await d.type("s");
  await d.isAt(0);
  await d.button("Step").focus();
  const landings = { s: 1, F11: 2, b: 1, m: 3, F10: 4, o: 5, z: 4, y: 5 };
  for (const [key, step] of Object.entries(landings)) {
    await d.type(key);
    await d.isAt(step);
  }
  for (const key of ["u", "Shift+F11"]) {
    await d.type("s", key);
    await d.isAt(8);
    await d.type("r", "m", "s", "s");
    await d.isAt(5);
  }
  await d.type("n");
  await d.counts("marks", 62);
  await d.type("e");
  await d.counts("marks", 67);
});

test("a control explains itself and its key on hover and on focus", async ({ page }) => {
  const d = await DebuggerPage.open(page);
  const tip = page.getByRole("tooltip");
  await d.button("Step over").hover();
  await expect(tip).toContainText(/whole of any call.*O.*F10/);
  await page.keyboard.press("Escape");
  await expect(tip).toBeHidden();
  await d.button("Step back").focus();
  await page.keyboard.press("Tab");
  await expect(d.button("Step")).toHaveAccessibleDescription(/Run one line.*S.*F11/);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Continue backwards");
  await page.keyboard.press("Escape");
  await expect(d.button("Step")).toBeFocused();
});

test("Play pauses where it is, goes by steps if told, and can go flat out", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=4x4");
  await d.button("Play").click();
  await expect(d.root).toHaveAttribute("data-state", "playing");
  await expect(d.sentence).toHaveAttribute("aria-live", "off");
  await expect.poll(() => d.step()).toBeGreaterThan(3);
  await d.press("Pause", "Restart", "Speed");

  const speed = page.getByRole("slider", { name: "Play speed" });
  await page.getByRole("radio", { name: "By steps" }).check();
  await speed.press("Home");
  await expect(speed).toHaveAttribute("aria-valuetext", "1 step a second");
  await speed.press("End");
  await expect(speed).toHaveAttribute("aria-valuetext", "Flat out");
  await d.button("Play").click();
  await expect(d.root).toHaveAttribute("data-state", "finished");
  await d.counts("marks", 2223);
});

test("Play waits while the tab is hidden or the debugger is off screen", async ({ page }) => {
  await page.clock.install();
  const d = await DebuggerPage.open(page);
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await d.button("Play").click();
  await page.clock.runFor(3000);
  await d.isAt(0);
  await d.root.evaluate((root) => {
    root.style.translate = "0 -200vh";
  });
  await expect(d.root).not.toBeInViewport();
  await hide(false);
  await page.clock.runFor(3000);
  await d.isAt(0);
  await d.root.evaluate((root) => {
    root.style.translate = "";
  });
  await expect.poll(() => d.step()).toBeGreaterThan(0);
});

test("the menu goes to dead ends and solutions in both directions", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=3x4");
  await d.choose("Whole search");
  await expect(d.counter("marks")).toHaveText("Marks 0 of 67");
  await d.choose("Next dead end");
  await d.counts("marks", 6);
  await d.isOnLine(13);
  const first = await d.step();
  await d.choose("Next dead end");
  await d.choose("Previous dead end");
  await d.isAt(first);
  await d.choose("Step out backwards");
  await d.counts("marks", 5);
  await d.isOnLine(10);
  await d.press("Run to solution");
  const tour = await d.step();
  await d.press("Step");
  await d.choose("Previous solution");
  await d.isAt(tour);

  await d.choose("Go to step or solution");
  await page.getByRole("dialog", { name: "Go to" }).getByRole("textbox").first().fill("8");
  await page.keyboard.press("Enter");
  await d.isAt(8);
  await d.choose("Step over backwards");
  await d.isAt(5);
});
