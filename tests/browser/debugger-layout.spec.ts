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

for (const [width, height] of [
  [360, 660],
  [390, 844],
  [660, 360],
  [844, 390],
  [853, 533],
  [1024, 768],
]) {
  test(`at ${width}×${height} picture, stack, line, sentence and Step share the screen`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const program of ["knight", "maze", "alpha-beta"]) {
      const d = await DebuggerPage.open(page, `program=${program}&step=${program.length * 9}`);
      const line = d.root.locator("[aria-current=step]");
      for (const part of [
        d.root.getByRole("grid"),
        d.frames.first(),
        line,
        d.sentence,
        d.button("Step"),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.98 });
      }
      const size = await page
        .locator("html")
        .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      expect(size).toEqual([width, height]);
    }
  });
}

test("on a phone the commands take one row, and the menu has the rest", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 660 });
  const d = await DebuggerPage.open(page, "step=5");
  const [step, menu] = await Promise.all(
    ["Step", "More commands"].map((name) => d.button(name).boundingBox()),
  );
  expect(step?.y).toBeGreaterThan(600);
  expect(menu?.y).toBe(step?.y);
  await d.choose("Step over");
  await d.isAt(8);
  await page.getByRole("button", { name: "Pages" }).click();
  await expect(page.getByRole("link", { name: "Teach" })).toBeVisible();
});

test("a panel is enlarged, and the link and the tab's title say what is shown", async ({
  page,
}) => {
  const d = await DebuggerPage.open(page, "program=queens&step=90");
  await expect(page).toHaveTitle(/^Queens/);
  await d.press("Tree beside");
  await expect(d.root.getByRole("tree")).toBeVisible();
  await expect(d.root.getByRole("grid")).toBeVisible();
  await d.press("Enlarge call stack");
  await expect(d.button("Enlarge call stack")).toBeFocused();
  await expect(page).toHaveURL(/large=stack/);
  await page.reload();
  await expect(d.button("Enlarge call stack")).toHaveAttribute("aria-pressed", "true");
  await expect(d.root.getByRole("grid")).toHaveCount(0);
  await d.press("Enlarge call stack");
  await expect(d.root.getByRole("tree")).toBeVisible();
});

test("Present is large enough for a lecture, and follows a clicker", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const d = await DebuggerPage.open(page);
  await d.press("Present");
  const size = await d
    .line(2)
    .evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize));
  expect(size).toBeGreaterThanOrEqual(18);
  const board = await d.root.getByRole("grid").boundingBox();
  expect(Math.min(board?.width ?? 0, board?.height ?? 0)).toBeGreaterThanOrEqual(380);
  await d.type("PageDown", "ArrowRight", "Space", "PageUp");
  await d.isAt(2);
  await page.getByLabel("Stride").selectOption("By moves");
  await d.type("PageDown", "PageDown");
  await d.counts("marks", 2);
  await d.type("Escape");
  await expect(d.button("Present")).toHaveAttribute("aria-pressed", "false");
});

test("browser zoom enlarges the board too", async ({ page }) => {
  const sides: number[] = [];
  for (const zoom of [1, 1.5, 2]) {
    await page.setViewportSize({ width: Math.round(1280 / zoom), height: 720 / zoom });
    const d = await DebuggerPage.open(page);
    await expect
      .poll(() =>
        d.root
          .getByRole("grid")
          .boundingBox()
          .then((box) => (box?.height ?? 0) + (box?.y ?? 0)),
      )
      .toBeLessThan(720 / zoom);
    sides.push(((await d.square(0, 0).boundingBox())?.width ?? 0) * zoom);
  }
  expect(Math.min(...sides.slice(1))).toBeGreaterThan(sides[0]);
});

test("at 150% zoom large counters are shown whole", async ({ page }) => {
  await page.setViewportSize({ width: 853, height: 533 });
  const d = await DebuggerPage.open(page);
  await d.press("Run to end", "Step back");
  await expect(d.root.locator("[data-counter=solutions] small")).toBeInViewport({ ratio: 1 });
});

test("at 1280×720 the timeline keeps its caption", async ({ page }) => {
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

test("a live value never covers code", async ({ page }) => {
  const d = await DebuggerPage.open(page, "step=490");
  for (let step = 490; step < 505; step++) {
    await d.isAt(step);
    const covered = await d.root.locator(".code").evaluate((panel) => {
      const rects = (selector: string) =>
        [...panel.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      return rects("[aria-current] .code-note > span").some((a) =>
        rects("li code").some(
          (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      );
    });
    expect(covered).toBe(false);
    await d.press("Step");
  }
});

for (const [width, height] of [
  [360, 660],
  [844, 390],
]) {
  test(`at ${width}×${height} each figure of a chapter fits the screen`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("/chapters/classic-bugs/");
    const heights = await page
      .locator(".debugger")
      .evaluateAll((all) => all.map((one) => one.scrollHeight));
    expect(heights.length).toBeGreaterThan(2);
    expect(Math.max(...heights)).toBeLessThan(height);
  });
}

test("nothing runs off a screen of 360 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const d = await DebuggerPage.open(page);
  await d.press("Run to solution", "More commands");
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

test("frames drawn as cards can be presented too", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("/chapters/a-function-that-calls-itself/");
  const cards = page.locator(".cards").first();
  await cards.scrollIntoViewIfNeeded();
  await expect(page.locator("astro-island[ssr] .cards").first()).not.toBeInViewport();
  await cards.getByRole("button", { name: "Present" }).click();
  await expect(cards).toHaveAttribute("data-presenting");
  const step = Number(await cards.getAttribute("data-step"));
  await page.keyboard.press("PageDown");
  await expect(cards).toHaveAttribute("data-step", `${step + 1}`);
  const code = cards.locator("pre").first();
  await expect(code).toBeInViewport({ ratio: 1 });
  const size = await code.evaluate((pre) => Number.parseFloat(getComputedStyle(pre).fontSize));
  expect(size).toBeGreaterThanOrEqual(18);
});

test("frames drawn as cards fit a phone on its side", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const chapter of ["a-function-that-calls-itself", "the-way-back"]) {
    await page.goto(`/chapters/${chapter}/`);
    expect((await page.locator(".cards").first().boundingBox()).height).toBeLessThan(390);
  }
});

test("on the smallest phone on its side, no card cuts off its words", async ({ page }) => {
  await page.setViewportSize({ width: 660, height: 360 });
  for (const chapter of ["a-function-that-calls-itself", "the-way-back"]) {
    await page.goto(`/chapters/${chapter}/`);
    const cards = page.locator(".cards").first();
    expect((await cards.boundingBox()).height).toBeLessThan(360);
    const spills = await cards
      .locator(".card-title, .card-variables")
      .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
    expect(Math.max(...spills)).toBe(0);
  }
});
