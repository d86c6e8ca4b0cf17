import { expect, test } from "@playwright/test";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const stepper = (page) => page.locator("[data-debugger]").first();

async function open(page, address) {
  await page.goto(address);
  await expect(stepper(page)).toHaveAttribute("data-state", /paused|finished/);
}

test("a reload keeps the whole timeline and the chosen tab", async ({ page }) => {
  await open(page, "/debugger/#board=4x4&step=end");
  await page.getByRole("tab", { name: "Tree" }).click();
  await page.getByRole("slider", { name: "History" }).click();
  await expect(page).toHaveURL(/seen=end&tab=tree/);
  const before = await page.locator(".counters").textContent();
  await page.reload();
  await expect(page.locator(".counters")).toHaveText(before);
  await expect(page.getByRole("tab", { name: "Tree" })).toHaveAttribute("aria-selected", "true");
});

test("Skip to content and a worker that fails to load leave the address alone", async ({
  page,
}) => {
  await page.route(/worker-.*\.js/, (route) => route.abort());
  await page.goto("/debugger/#board=4x4&step=100");
  await expect(stepper(page)).toHaveAttribute("data-state", "failed");
  await page.getByRole("link", { name: "Skip to content" }).press("Enter");
  await expect(page.locator("#content")).toBeFocused();
  await expect(page).toHaveURL(/#board=4x4&step=100$/);
});

test("a long run on the right of a comparison can be stopped", async ({ page }) => {
  await open(page, "/compare/#right.board=8x8");
  const right = page.locator("[data-debugger]").last();
  for (const stop of [() => button(page, "Stop").click(), () => page.keyboard.press("x")]) {
    await button(page, "Run to end").click();
    await expect(stepper(page)).toHaveAttribute("data-state", "finished");
    await expect(right).toHaveAttribute("data-state", "running");
    await stop();
    await expect(right).toHaveAttribute("data-state", "paused");
  }
});

test("Restart in an embed returns to its address", async ({ page, baseURL }) => {
  await page.route("**/slides", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe width="1100" height="700" src="${baseURL}/embed/#board=3x4&step=50"></iframe>`,
    }),
  );
  await page.goto("/slides");
  const frame = page.frameLocator("iframe");
  await expect(stepper(frame)).toHaveAttribute("data-step", "50");
  await button(frame, "Step").click();
  await expect(stepper(frame)).toHaveAttribute("data-step", "51");
  await button(frame, "Restart").click();
  await expect(stepper(frame)).toHaveAttribute("data-step", "50");
});

test("G puts the caret in its field, and a missing solution is reported", async ({ page }) => {
  await open(page, "/debugger/#board=3x4");
  await stepper(page).press("g");
  await expect(page.getByLabel("Step number")).toBeFocused();
  await page.getByLabel("Solution number").fill("9");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("no tour 9");
});

test("an exported board paints nothing with a transparent colour", async ({ page }) => {
  await open(page, "/debugger/#board=3x4&step=50");
  await button(page, "More commands").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export board as SVG").click(),
  ]);
  const svg = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(svg).toContain('fill="none"');
  expect(svg).not.toContain("rgba(0, 0, 0, 0)");
});

test("a page that comes back from behind Back takes the theme chosen since", async ({ page }) => {
  await page.goto("/glossary/");
  await page.evaluate(() => {
    localStorage.setItem("knightstep:theme", "dark");
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a search script that does not load says so", async ({ page }) => {
  await page.route(/Results.*\.js/, (route) => route.abort());
  await page.goto("/glossary/");
  await button(page, "Search the book").click();
  await page.keyboard.type("tour");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("a phrase brings a distant figure to the reader, and Back puts it away", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/chapters/classic-bugs/");
  await page.getByText("A hint for bug 3").click();
  const phrase = page.getByRole("link", { name: "the call at (2, 0)" });
  const board = page.locator("#bug-3").getByRole("grid");
  await phrase.click();
  await expect(page.locator("#bug-3 [data-mark]")).toHaveCount(5);
  await expect(board).toBeInViewport({ ratio: 1 });
  await phrase.click({ trial: true });
  await page.goBack();
  await expect(page).toHaveURL(/classic-bugs/);
  await expect(button(page, "Unpin the figure")).toHaveCount(0);
  await expect(phrase).toBeInViewport();
});
