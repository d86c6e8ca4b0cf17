import { expect, test } from "@playwright/test";
import { builtPages } from "./built.ts";

const CHAPTER = "/chapters/try-mark-recurse/";
const background = (page) =>
  page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("Next leads through every chapter in the order of the contents, with scripts off", async ({
  browser,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto("/chapters/");
  const links = page.locator(".contents").getByRole("link");
  const titles = await links.allTextContents();
  expect(titles).toHaveLength(builtPages().filter((path) => /^\/chapters\/./.test(path)).length);
  await links.first().click();
  for (const [index, title] of titles.entries()) {
    if (index > 0) await page.getByRole("link", { name: /^Next: chapter/ }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.getByRole("heading", { name: "Recap" })).toBeVisible();
  }
  await expect(page.getByRole("link", { name: /^Next: chapter/ })).toHaveCount(0);
  await page.goto(CHAPTER);
  await expect(page.getByRole("grid", { name: "Board" }).first()).toBeVisible();
  await page.close();
});

test("a term leads to its definition", async ({ page }) => {
  await page.goto(CHAPTER);
  const term = page.locator("a.term").first();
  const definition = await term.getAttribute("title");
  await term.click();
  const entry = page.locator(".glossary-entry:has(:target)");
  await expect(entry).toBeInViewport();
  await expect(entry).toContainText(definition.slice(0, 12));
});

test("the theme follows the system until chosen, and is then set before the body exists", async ({
  page,
}) => {
  await page.goto("/glossary/");
  const light = await background(page);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await background(page);
  expect(dark).not.toBe(light);
  await page.getByRole("button", { name: "Dark theme", pressed: true }).click();
  expect(await background(page)).toBe(light);

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("/sources/");
  expect(await page.evaluate(() => window.firstTheme)).toBe("light");
});

test("the first Tab offers to skip the header", async ({ page }) => {
  await page.goto(CHAPTER);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});

test("on a phone the pages are in a menu", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/glossary/");
  await page.getByRole("button", { name: "Pages" }).click();
  await page
    .getByRole("navigation", { name: "Site" })
    .getByRole("link", { name: "Course" })
    .click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Contents");
});

test("a printed chapter has its boards, but no header or controls", async ({ page }) => {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.goto(CHAPTER);
  await expect(page.getByRole("grid", { name: "Board" }).first()).toBeVisible();
  await expect(page.getByRole("banner")).toBeHidden();
  await expect(page.getByRole("button", { name: "Step", exact: true })).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("a wrong address says so and offers the chapters", async ({ page }) => {
  const response = await page.goto("/chapters/no-such-chapter/");
  expect(response.status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  await page.locator(".contents").getByRole("link").first().click();
  await expect(page).toHaveURL("/chapters/the-puzzle/");
});

test("the front page leads back to where the reader left off", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Start with the puzzle" })).toBeVisible();
  await page.goto("/chapters/mazes/#to-stop-early-pass-the-news-up");
  await page.waitForFunction(() => localStorage["knightstep:reading"]?.includes("stop-early"));
  await page.goto("/");
  await expect(page.getByText("You left off at “To stop early, pass the news up”.")).toBeVisible();
  await page.getByRole("link", { name: /^Continue chapter/ }).click();
  await expect(page).toHaveURL("/chapters/mazes/#to-stop-early-pass-the-news-up");
});

test("cards are dealt and taken away, in either language", async ({ page }) => {
  await page.goto("/chapters/a-function-that-calls-itself/?lang=python");
  const cards = page.locator("#cards").getByRole("listitem");
  await page.getByRole("link", { name: "there are four cards" }).click();
  await expect(cards).toContainText(["total(3)", "total(2)", "total(1)", "returns 0"]);
  await expect(cards.first()).toContainText("def total(n):");
  await page.locator("#cards").getByRole("button", { name: "Step", exact: true }).click();
  await expect(cards).toHaveCount(3);
  await expect(cards.last()).toContainText("rest = 0");
});

test("a program with no view of its own opens in the debugger and in the playground", async ({
  page,
}) => {
  await page.goto("/debugger/#program=combinations-distinct&items=a,b,b,c,c&step=end");
  await expect(page.locator('[data-counter="solutions"]')).toHaveAttribute("data-value", "5");
  await page.getByRole("link", { name: "Edit this code" }).click();
  await expect(page.getByRole("textbox", { name: "Code" })).toContainText("function choose(start)");
  await page.getByRole("button", { name: "Run to end" }).click();
  await expect(page.locator('[data-counter="solutions"]')).toHaveAttribute("data-value", "5");
});
