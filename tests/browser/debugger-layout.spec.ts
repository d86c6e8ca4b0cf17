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

test("at 150% zoom the whole listing and the timeline show without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 853, height: 533 });
  const d = await DebuggerPage.open(page, "step=500");
  for (const part of [d.root, d.line(2), d.line(13), d.root.getByRole("slider")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.goto("/compare/");
  await expect(page.locator(".compare")).toBeInViewport({ ratio: 1 });
});

test("at 150% zoom large counters are shown whole", async ({ page }) => {
  await page.setViewportSize({ width: 853, height: 533 });
  const d = await DebuggerPage.open(page);
  await d.press("Run to end", "Step back");
  await expect(d.root.locator("[data-counter=solutions] small")).toBeInViewport({ ratio: 1 });
});

for (const [program, width, height] of [
  ["knight", 1280, 720],
  ["knight", 1536, 730],
  ["knight", 1024, 768],
  ["maze", 1280, 800],
  ["alpha-beta", 1280, 800],
] as const) {
  test(`at ${width}×${height} the last line of ${program} shows, in practice too`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const d = await DebuggerPage.open(page, `program=${program}&step=1`);
    await d.isAt(1);
    const last = d.root.locator(".code li").last();
    await expect(last).toBeInViewport({ ratio: 0.9 });
    await d.choose("Practice mode");
    await expect(d.button("End practice")).toBeVisible();
    await expect(last).toBeInViewport({ ratio: 0.9 });
  });
}

test("beside the listing, the timeline keeps its caption", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const d = await DebuggerPage.open(page, "step=500");
  await expect(d.root.getByText("Height: marked squares")).toBeVisible();
});

test("at 1024×768 a long sentence shows whole", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const d = await DebuggerPage.open(page, "step=7");
  await expect(d.sentence).toContainText("goes on with direction B");
  await expect(d.sentence).toBeInViewport({ ratio: 1 });
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
]) {
  test(`at ${width}×${height} a comparison's conclusion shows without scrolling`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto("/compare/#left.step=end&right.step=end");
    await expect(page.getByText("1,728")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(/781 times/)).toBeInViewport({ ratio: 1 });
  });
}

for (const [program, width] of [
  ["knight", 360],
  ["knight", 390],
  ["sudoku", 390],
  ["minimax", 390],
] as const) {
  test(`at ${width} pixels the toolbar of ${program} takes three rows`, async ({ page }) => {
    await page.setViewportSize({ width, height: 844 });
    const d = await DebuggerPage.open(page, `program=${program}&step=1`);
    await d.isAt(1);
    await page.evaluate(() => document.fonts.ready);
    const tops = await d.root
      .locator(".toolbar button")
      .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(3);
  });
}

test("a live value never covers code", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=490");
  for (let step = 490; step < 505; step++) {
    await d.isAt(step);
    const covered = await d.root.locator(".code").evaluate((panel) => {
      const rects = (selector: string) =>
        [...panel.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      return rects(".code-note").some((a) =>
        rects("li code").some(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      );
    });
    expect(covered).toBe(false);
    await d.press("Step");
  }
});

for (const width of ["1100", "720", "400"]) {
  test(`an embed of ${width} pixels fits the iframe of its snippet`, async ({ page }) => {
    await page.goto("/embed/#step=40");
    await new DebuggerPage(page).isAt(40);
    await expect(page.getByRole("button", { name: "Copy snippet" })).toBeInViewport();
    await page.getByRole("combobox", { name: "Width" }).selectOption(width);
    const stage = await page.locator(".embed-stage").boundingBox();
    const snippet = page.getByRole("textbox", { name: "Iframe snippet" });
    await expect(snippet).toHaveValue(new RegExp(`height="${Math.ceil(stage?.height ?? 0)}"`));
    const body = await snippet.inputValue();
    await page.route("**/lesson.html", (route) =>
      route.fulfill({ contentType: "text/html", body }),
    );
    await page.goto("/lesson.html");
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("[data-debugger]")).toHaveAttribute("data-step", "40");
    const hidden = frame.locator("html").evaluate((html) => html.scrollHeight - html.clientHeight);
    expect(await hidden).toBe(0);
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
