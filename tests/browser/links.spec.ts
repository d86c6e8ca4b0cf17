import { expect, test } from "@playwright/test";

const debuggerOn = (page) => page.locator("[data-debugger]");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const squares = (page) => page.getByRole("grid", { name: "Board" }).getByRole("gridcell");

async function open(page, address) {
  await page.goto(address);
  await expect(debuggerOn(page)).toHaveAttribute("data-state", /paused|finished/);
}

test.describe("with the clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("reload and Copy link bring back the view, and history is not flooded", async ({
    page,
    context,
  }) => {
    await open(page, "/debugger/#board=3x4&break=13@2");
    const entries = await page.evaluate(() => history.length);
    for (let click = 0; click < 5; click++) await press(page, "Step");
    await press(page, "Run to end");
    await expect(page.locator('[data-counter="dead-ends"]')).toHaveAttribute("data-value", "1");
    const step = await debuggerOn(page).getAttribute("data-step");
    await expect(page).toHaveURL(new RegExp(`board=3x4.*step=${step}&break=13@2$`));
    expect(await page.evaluate(() => history.length)).toBe(entries);

    await press(page, "Copy link");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toBe(page.url());
    const other = await context.newPage();
    await open(other, copied);
    await page.reload();
    for (const each of [page, other]) {
      await expect(debuggerOn(each)).toHaveAttribute("data-step", step);
      await expect(squares(each)).toHaveCount(12);
    }
  });

  test("the embed's snippet shows the chosen panels at the chosen step", async ({ page }) => {
    await open(page, "/debugger/#board=4x4&step=40");
    await page.getByRole("link", { name: "Embed" }).click();
    await page.getByRole("checkbox", { name: "Timeline" }).uncheck();
    await expect(debuggerOn(page)).toHaveAttribute("data-step", "40");
    await press(page, "Copy snippet");
    const snippet = await page.evaluate(() => navigator.clipboard.readText());

    await page.route("**/lesson.html", (route) =>
      route.fulfill({ contentType: "text/html", body: snippet }),
    );
    await page.goto("/lesson.html");
    const frame = page.frameLocator("iframe");
    await expect(debuggerOn(frame)).toHaveAttribute("data-step", "40");
    await press(frame, "Step");
    await expect(debuggerOn(frame)).toHaveAttribute("data-step", "41");
    await expect(frame.getByRole("slider", { name: "History" })).toHaveCount(0);
    await expect(frame.getByRole("checkbox")).toHaveCount(0);
  });
});

test("editing the address moves the debugger, and Undo takes that back", async ({ page }) => {
  await open(page, "/debugger/#step=9");
  await expect(page.getByRole("button", { name: "Undo", exact: true })).toBeDisabled();
  await page.goto("/debugger/#board= 4 × 3 &step=20");
  await expect(squares(page)).toHaveCount(12);
  await expect(debuggerOn(page)).toHaveAttribute("data-step", "20");
  await press(page, "Undo");
  await expect(squares(page)).toHaveCount(25);
  await expect(page).toHaveURL(/board=5x5.*step=9$/);
});

test("the link that skips the header does not reset the debugger", async ({ page }) => {
  await open(page, "/debugger/#board=4x4&step=9");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await press(page, "Step");
  await expect(page).toHaveURL(/board=4x4.*step=10$/);
});

test("a far step shows progress and can be stopped", async ({ page }) => {
  await page.goto("/debugger/#board=6x6&step=50000000000");
  await expect(debuggerOn(page)).toHaveAttribute("data-step", /\d{7}/);
  await press(page, "Stop");
  await expect(debuggerOn(page)).toHaveAttribute("data-state", "paused");
  const step = await debuggerOn(page).getAttribute("data-step");
  await expect(page).toHaveURL(new RegExp(`step=${step}$`));
});

test("broken values are named as text, and the debugger still works", async ({ page }) => {
  await open(page, "/debugger/#program=<b>rook</b>&board=3x3&step=99999");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText("<b>rook</b>");
  await expect(alert).toContainText("There is no step 99,999");
  await press(page, "Restart");
  await expect(debuggerOn(page)).toHaveAttribute("data-step", "0");
  await expect(alert).toHaveCount(0);
});

test("the picker opens another program, and keeps a knight's board", async ({ page }) => {
  await open(page, "/debugger/#board=6x6");
  for (const [name, count] of [
    ["Warnsdorff’s rule", 36],
    ["Queens", 64],
  ]) {
    await page.getByRole("button", { name: /^Program/ }).click();
    await press(page, name);
    await expect(page.getByRole("button", { name: `Program, ${name}` })).toBeVisible();
    await expect(squares(page)).toHaveCount(count);
  }
  await expect(page).toHaveURL(/program=queens&board=8x8/);
});
