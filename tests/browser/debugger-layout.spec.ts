import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { DebuggerPage } from "./debugger-page.ts";

const boxes = (d: DebuggerPage) =>
  d.root
    .locator(".toolbar button, .panel, .debugger-band, [role=slider]")
    .evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));

test("everything fits one window, and nothing moves as the search grows", async ({ page }) => {
  const d = await DebuggerPage.open(page, "board=8x8");
  await expect(d.root).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => document.fonts.ready);
  const before = await boxes(d);
  await page.goto("/debugger/#board=8x8&step=100000");
  await d.isAt(100_000);
  expect(await d.frames.count()).toBeGreaterThan(40);
  expect(await boxes(d)).toEqual(before);
});

test("the server's first frame does not shift when scripts arrive", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\.(js|tsx)$/, (route) => held.then(() => route.continue()));
  await page.goto("/debugger/", { waitUntil: "commit" });
  const d = new DebuggerPage(page);
  await expect(d.root.getByRole("slider")).toBeVisible();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  const before = await boxes(d);
  release();
  await d.settle();
  expect(await boxes(d)).toEqual(before);
});

for (const [name, width, height] of [
  ["a phone", 390, 844],
  ["a laptop at 150% zoom", 853, 533],
] as const) {
  test(`board, sentence and controls share the screen of ${name}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const d = await DebuggerPage.open(page, "step=500");
    await d.root.evaluate((root) => root.scrollIntoView());
    for (const part of [d.button("Step"), d.root.getByRole("grid"), d.sentence]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test("nothing runs off a screen of 360 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const d = await DebuggerPage.open(page);
  await d.press("Run to end", "More commands");
  await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
  await expect(d.button("Previous solution")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`mid-run panels, practice and the menu pass axe in the ${colorScheme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const d = await DebuggerPage.open(page, "step=500");
    const violations = async () => {
      const axe = new AxeBuilder({ page }).include("[data-debugger]");
      return (await axe.withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"]).analyze())
        .violations;
    };
    await d.line(5).click();
    await d.choose("Continue");
    expect(await violations()).toEqual([]);
    await d.choose("Practice mode");
    await d.button("More commands").click();
    await expect(d.button("Continue")).toBeFocused();
    expect(await violations()).toEqual([]);
  });
}
