import { expect, test } from "@playwright/test";

const total = (page) => page.locator('[data-counter="tours"]');
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("6×6 is counted on arrival, and a square opens in the debugger", async ({ page }) => {
  await page.goto("/census/#board=6x6");
  await expect(total(page)).toHaveAttribute("data-value", "6637920");
  await expect(page.getByRole("link", { name: /^524,486 tours from/ })).toHaveCount(4);
  await page.getByRole("link", { name: "49,578 tours from (2, 1)" }).click();
  await expect(page).toHaveURL(/\/debugger\/#program=knight&board=6x6&start=2,1/);
  await expect(page.locator("[data-debugger]")).toHaveAttribute("data-state", "paused");
  await button(page, "Next move").click();
  await expect(page.getByRole("gridcell").nth(8)).toHaveAttribute("data-mark", "0");
});

test("the address, the field and Back each change the board", async ({ page }) => {
  await page.goto("/census/#board=4x4");
  await expect(total(page)).toHaveAttribute("data-value", "0");
  await page.goto("/census/#BOARD=5 × 5");
  await expect(total(page)).toHaveAttribute("data-value", "1728");
  await page.getByRole("textbox", { name: "Board" }).fill(" 10X3 ");
  await page.keyboard.press("Enter");
  await expect(total(page)).toHaveAttribute("data-value", "6096");
  await expect(page.getByRole("textbox", { name: "Board" })).toBeFocused();
  await page.goBack();
  await expect(total(page)).toHaveAttribute("data-value", "1728");
});

test("Stop ends the workers and gives no total; Carry on completes it", async ({ page }) => {
  await page.goto("/census/#board=5x8");
  await expect(total(page)).not.toHaveText("0");
  await button(page, "Stop").click();
  await expect(page.getByRole("status").filter({ hasText: "tours" })).toContainText(
    /so far, stopped at \d+%/,
  );
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(total(page)).not.toHaveAttribute("data-value");
  await button(page, "Carry on").click();
  await expect(total(page)).toHaveAttribute("data-value", "36122108", { timeout: 60_000 });
});

for (const [board, message] of [
  ["8x8", /too large.*published count is 19,591,828,170,979,904/],
  ["7x7", /too large.*published count is 165,575,218,320/],
  ["6x7", /too large.*up to 12\.$/],
  ["3x13", /too large.*up to 12\.$/],
  ["0x5", /Cannot use board “0x5”/],
  ["<b>six</b>", /Cannot use board “<b>six<\/b>”/],
]) {
  test(`${board} is refused, and another board still works`, async ({ page }) => {
    await page.goto(`/census/#board=${board}`);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(total(page)).toHaveCount(0);
    await page.getByRole("link", { name: "3 × 4" }).click();
    await expect(total(page)).toHaveAttribute("data-value", "16");
  });
}

test("a worker that cannot load is reported", async ({ page }) => {
  await page.route("**/census.worker*", (route) => route.abort());
  await page.goto("/census/");
  await expect(page.getByRole("alert")).toContainText("broke off");
  await page.unrouteAll();
  await button(page, "Carry on").click();
  await expect(total(page)).toHaveAttribute("data-value", "6637920");
});
