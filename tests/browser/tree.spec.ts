import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const nodes = (page) => page.locator('[role="treeitem"]');
const node = (page, name) => page.getByRole("treeitem", { name });
const level = (page, depth) => page.locator(`[role="treeitem"][aria-level="${depth}"]`);
const marks = (page) => page.locator('[data-counter="marks"]');
const widthOf = async (item) => (await item.boundingBox()).width;

test.use({ reducedMotion: "reduce" });

async function open(page, hash, panels = "tab=tree") {
  await page.goto(`/debugger/#${hash}&${panels}`);
  await expect(page.locator("[data-debugger]")).toHaveAttribute("data-state", /paused|finished/);
  await expect(level(page, 1)).toBeAttached();
}

async function choose(page, name) {
  await button(page, "Tree options").click();
  await button(page, name).click();
}

async function unfold(page, item) {
  await page.locator(`[data-fold="${await item.getAttribute("data-id")}"]`).click();
}

/** How many of these nodes are not wholly inside the tree's box. */
function clipped(items) {
  return items.evaluateAll((all) => {
    const box = all[0].closest(".tree-box").getBoundingClientRect();
    return all
      .map((item) => item.getBoundingClientRect())
      .filter(
        (r) => r.left < box.left || r.right > box.right || r.top < box.top || r.bottom > box.bottom,
      ).length;
  });
}

test("the whole of 5×5 folds into two branches, which open and lead into the search", async ({
  page,
}) => {
  await open(page, "board=5x5&step=end", "beside=tree");
  await expect(node(page, "finished, 867,539 marks, 152 tours")).toHaveCount(2);
  await unfold(page, level(page, 2).last());
  await expect(level(page, 3)).toHaveCount(5);
  await level(page, 2).last().click();
  await expect(marks(page)).toHaveAttribute("data-value", "867541");
  await expect(page.locator("[data-mark]")).toHaveCount(2);
  await expect(level(page, 2).last()).toHaveAttribute("aria-selected", "true");
});

test("it shows nothing that has not been reached, and a small whole search unfolded", async ({
  page,
}) => {
  await open(page, "board=3x4");
  for (let moves = 0; moves < 3; moves++) await button(page, "Next move").click();
  await expect(nodes(page)).toHaveCount(3);
  await expect(level(page, 3)).toHaveAccessibleName(/current call/);
  await page.keyboard.press("w");
  await expect(node(page, "still to come")).toHaveCount(64);
  await expect(page.locator('[data-edges="solution"]')).toHaveAttribute("d", "");
  await button(page, "Run to end").click();
  await expect(page.locator('[data-node="solution"]')).toHaveCount(2);
  await expect.poll(() => clipped(nodes(page))).toBe(0);
  await choose(page, "Fold all");
  await expect(nodes(page)).toHaveCount(3);
});

test("it keeps the current call in view at a size that can be read, and Fit shows all", async ({
  page,
}) => {
  await open(page, "board=6x6&step=3000");
  const current = node(page, "current call");
  expect(await clipped(current)).toBe(0);
  expect((await current.boundingBox()).height).toBeGreaterThan(17);
  expect(await clipped(nodes(page))).toBeGreaterThan(0);
  await button(page, "Restart").click();
  await expect(level(page, 1)).toHaveAttribute("aria-selected", "true");
  await expect.poll(() => clipped(current)).toBe(0);
  await button(page, "Undo").click();
  await expect(level(page, 20).first()).toBeAttached();
  await button(page, "Fit").click();
  await expect.poll(() => clipped(nodes(page))).toBe(0);
});

test("buttons, keys and the wheel zoom, and a drag pans without travelling", async ({ page }) => {
  await open(page, "board=3x4&step=end");
  const root = level(page, 1);
  const fitted = await widthOf(root);
  await button(page, "Zoom tree in").click();
  await expect.poll(() => widthOf(root)).toBeCloseTo(fitted * 1.5, 0);
  await root.focus();
  await page.keyboard.press("0");
  await expect.poll(() => widthOf(root)).toBeCloseTo(fitted, 0);

  await expect(page.locator(".tree-box")).toHaveAttribute("data-gestures", "ready");
  await root.hover();
  await page.keyboard.down("Control");
  for (let turns = 0; turns < 5; turns++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => widthOf(root)).toBeCloseTo(fitted * 4, 0);
  const { x, y, height } = await root.boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 45, y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect((await root.boundingBox()).x).toBeCloseTo(x + 40, 0);
  await page.keyboard.press("Shift+ArrowRight");
  await expect.poll(async () => (await root.boundingBox()).x).toBeCloseTo(x - 40, 0);
  await expect(page.locator("[data-debugger]")).toHaveAttribute("data-state", "finished");
});

test("a chapter fetches the gestures when the mouse comes over a tree", async ({ page }) => {
  await page.goto("/chapters/the-search-tree/");
  const box = page.locator(".tree-box").first();
  await page.locator(".figure:has(.tree-box)").first().scrollIntoViewIfNeeded();
  await expect(box.getByRole("tree")).toBeAttached();
  await expect(box).not.toHaveAttribute("data-gestures");
  await box.hover();
  await expect(box).toHaveAttribute("data-gestures", "ready");
});

test.describe("in a chapter, on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the wheel and one finger scroll the page, and two fingers zoom", async ({ page }) => {
    await page.goto("/chapters/the-search-tree/");
    const box = page.locator(".tree-box").first();
    const root = box.locator('[aria-level="1"]');
    const scrolled = () => page.evaluate(() => scrollY);
    const cdp = await page.context().newCDPSession(page);
    async function centre() {
      await box.evaluate((tree) => tree.scrollIntoView({ block: "center", behavior: "instant" }));
      await expect(root).toBeAttached();
      await expect(box).toHaveAttribute("data-gestures", "ready");
      const { x, y, width, height } = await box.boundingBox();
      return { x: x + width / 2, y: y + height / 2, top: await scrolled() };
    }
    async function touch(pointsAt) {
      for (let moved = 0; moved <= 60; moved += 10) {
        const type = moved ? "touchMove" : "touchStart";
        await cdp.send("Input.dispatchTouchEvent", { type, touchPoints: pointsAt(moved) });
      }
      await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    let { x, y, top } = await centre();
    const width = await widthOf(root);
    await touch((by) => [
      { x, y: y - 20 - by },
      { x, y: y + 20 + by },
    ]);
    await expect.poll(() => widthOf(root)).toBeGreaterThan(width * 2);
    expect(await scrolled()).toBe(top);

    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(top + 100);

    ({ x, y, top } = await centre());
    await touch((by) => [{ x, y: y - by }]);
    await expect.poll(scrolled).toBeGreaterThan(top + 20);
  });
});

test("thousands of nodes unfold, fit and export as a file that stands alone", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "program=queens&board=8x8&step=end");
  await choose(page, "Unfold all");
  await expect(nodes(page)).toHaveCount(2057, { timeout: 60_000 });
  await expect.poll(() => clipped(nodes(page))).toBe(0);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Export tree as SVG"),
  ]);
  const file = await readFile(await download.path(), "utf8");
  expect(file).not.toContain("var(");
  const labels = await page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    return [
      svg.namespaceURI,
      svg.querySelector("rect").getAttribute("fill"),
      svg.querySelectorAll("text").length,
    ];
  }, file);
  expect(labels).toEqual(["http://www.w3.org/2000/svg", "rgb(255, 255, 255)", 2057]);
});

test("tree and board light each other", async ({ page }) => {
  await open(page, "board=3x4&step=40", "beside=tree");
  await level(page, 1).hover();
  await expect(page.locator(".board-lit")).toHaveCount(1);
  await page.getByRole("gridcell").nth(5).hover();
  const id = await node(page, /^\(2,\s1\)/).getAttribute("data-id");
  await expect(page.locator(".tree [data-lit]")).toHaveAttribute("data-lit", id);
});

test("it works by keyboard and passes axe", async ({ page }) => {
  await open(page, "board=3x4&step=end");
  await choose(page, "Fold all");
  await expect(nodes(page)).toHaveCount(3);
  await level(page, 1).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(level(page, 2).last()).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("ArrowRight");
  await expect(level(page, 3)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(marks(page)).toHaveAttribute("data-value", "38");
  await expect(node(page, "current call")).toBeFocused();
  const { violations } = await new AxeBuilder({ page }).include(".tree").analyze();
  expect(violations).toEqual([]);
});

test("the focus stays in the tree when a step folds its node away", async ({ page }) => {
  await open(page, "board=5x5&step=3000");
  await node(page, "current call").focus();
  await page.keyboard.press("r");
  await expect(level(page, 1)).toBeFocused();
});

test("in a reader's code, repeats light together and all calls can be shown", async ({ page }) => {
  const source = `const small = (n) => n < 2;
function fib(n) {
  if (small(n)) return n;
  return fib(n - 1) + fib(n - 2);
}
console.log(fib(5));`;
  const code = deflateSync(JSON.stringify({ name: "fib", source })).toString("base64url");
  await page.goto(`/playground/#code=1.${code}&step=end&tab=tree`);
  await button(page, "Debug").click();
  await expect(nodes(page)).toHaveCount(15);
  await expect.poll(() => clipped(nodes(page))).toBe(0);
  await node(page, /^fib\(2\)/)
    .first()
    .hover();
  await expect(page.locator(".tree [data-lit]")).toHaveCount(3);
  await choose(page, "Show all calls");
  await expect(node(page, /^small/)).toHaveCount(15);
});

test("alpha-beta shows returned values and cut branches", async ({ page }) => {
  await open(page, "program=alpha-beta&step=end");
  await expect(level(page, 2).nth(1)).toHaveAccessibleName(/≤ 0/);
  await unfold(page, level(page, 2).nth(1));
  await expect(node(page, "cut off")).toHaveCount(7);
});

test("a tree whose code cannot be loaded says so", async ({ page }) => {
  await page.route("**/LiveTree*", (route) => route.abort());
  await page.goto("/debugger/#board=3x4&tab=tree");
  await expect(page.getByRole("alert")).toContainText("The tree could not be loaded");
});
