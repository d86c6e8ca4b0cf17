import { expect, test } from "@playwright/test";
import { watchForTrouble } from "./built.ts";

async function searchFor(page, text) {
  await page.keyboard.press("Control+k");
  await page.keyboard.type(text);
  return page.getByRole("dialog", { name: "Search the book" });
}

test("search loads on demand and works by keyboard alone", async ({ page, baseURL }) => {
  const trouble = watchForTrouble(page, baseURL);
  const fetched = [];
  page.on("request", (request) => request.url().includes("pagefind") && fetched.push(request));
  await page.goto("/sources/", { waitUntil: "networkidle" });
  expect(fetched).toEqual([]);

  const dialog = await searchFor(page, "  DEAD end ");
  const links = dialog.getByRole("link");
  await expect(links.first()).toHaveAttribute("href", "/glossary/#dead-end");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(links.nth(1)).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/glossary/#dead-end");
  expect(trouble).toEqual([]);
});

test("Enter straight after typing opens the best match", async ({ page }) => {
  await page.goto("/sources/");
  await searchFor(page, "warnsdorff ties");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/chapters\/warnsdorff\//);
});

test("no match is said in words, the query stays text, and Escape gives focus back", async ({
  page,
}) => {
  await page.goto("/sources/");
  const button = page.getByRole("button", { name: "Search the book" });
  await button.focus();
  const dialog = await searchFor(page, '"<b>zebra quagga</b>"');
  await expect(dialog.getByRole("status")).toContainText('matches “"<b>zebra quagga</b>"”');
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(button).toBeFocused();
});

test("it knows the names and spellings that people use, and covers every kind of page", async ({
  page,
}) => {
  await page.goto("/sources/");
  const dialog = await searchFor(page, "");
  for (const [query, address] of [
    ["DFS", "/glossary/#depth-first-search"],
    ["n-queens", "/chapters/queens-and-sudoku/"],
    ["word search", "/exercises/second-word/"],
    ["Tic Tac Toe", "/chapters/games/"],
    ["graph coloring", "/exercises/colour-the-map/"],
    ["what is a base case?", "/glossary/#base-case"],
    ["iframe", "/teachers/"],
    ["memoization", "/glossary/#memo"],
    ["fibonacci", "/chapters/a-function-that-calls-itself/"],
    ["recursion", "/chapters/a-function-that-calls-itself/"],
    ["infinite recursion", "/chapters/a-function-that-calls-itself/"],
    ["stack overflow", "/glossary/#stack-overflow"],
    ["duplicates", "/chapters/subsets-and-permutations/"],
    ["empty arrays", "/chapters/subsets-and-permutations/"],
    ["spread", "/chapters/subsets-and-permutations/"],
    ["permutaions", "/chapters/subsets-and-permutations/"],
    ["sudoku canddiate", "/chapters/queens-and-sudoku/"],
    ["census", "/census/"],
    ["warnsd", "/chapters/warnsdorff/"],
  ]) {
    await dialog.getByRole("searchbox").fill("xyzzy");
    await expect(dialog.getByRole("status")).toContainText("Nothing matches “xyzzy”");
    await dialog.getByRole("searchbox").fill(query);
    await expect(dialog.locator(`li:nth-child(-n+3) a[href^="${address}"]`).first()).toBeVisible();
  }
  await dialog.getByRole("searchbox").fill("dfs");
  await expect(dialog.getByRole("link").first()).toContainText("depth-first search");
  const marked = await dialog.locator("mark").allTextContents();
  expect(new Set(marked.map((word) => word.toLowerCase()))).toEqual(new Set(["depth", "first"]));
});

test("a result lands on its words, also inside a closed answer", async ({ page }) => {
  await page.goto("/sources/");
  await searchFor(page, "mirror image of the same tree");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/the-search-tree/);
  const marked = () =>
    page.evaluate(() =>
      [...(CSS.highlights.get("found") ?? [])].map((range) => {
        const { top, bottom, height } = range.getBoundingClientRect();
        return [String(range), height > 0 && top > 0 && bottom < innerHeight];
      }),
    );
  await expect.poll(marked).toEqual([["mirror image of the same tree", true]]);
  await expect(page.getByText("mirror image of the same tree")).toBeVisible();
});

test("the words on a debugger's controls are not indexed", async ({ page }) => {
  await page.goto("/sources/");
  const dialog = await searchFor(page, '"step back step"');
  await expect(dialog.getByRole("status")).toContainText("Nothing");
});

test("an index that cannot be loaded is reported", async ({ page }) => {
  await page.route("**/pagefind/**", (route) => route.abort());
  await page.goto("/sources/");
  const dialog = await searchFor(page, "tour");
  await expect(dialog.getByRole("alert")).toContainText("could not be loaded");
});
