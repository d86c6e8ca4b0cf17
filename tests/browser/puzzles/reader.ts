import { expect } from "@playwright/test";

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const square = (scope, x, y) => scope.locator(`[data-square="${x},${y}"]`).first();
export const sheet = (page) => page.getByRole("dialog");

export async function openDebugger(page, hash) {
  await page.goto(`/debugger/#${hash}`);
  const debug = page.locator("[data-debugger]");
  await expect(debug).toHaveAttribute("data-state", /paused|finished/);
  return debug;
}

/** Scrolls to a chapter's figure, and waits until it is live. */
export async function reach(figure) {
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator("astro-island[ssr], [data-state=loading]")).toHaveCount(0);
  return figure;
}

export async function runToEnd(debug, counters) {
  await expect(debug).toHaveAttribute("data-state", "paused");
  await press(debug, "Run to end");
  await expect(debug).toHaveAttribute("data-state", "finished");
  for (const [name, value] of Object.entries(counters)) {
    await expect(debug.locator(`[data-counter="${name}"]`)).toHaveAttribute(
      "data-value",
      `${value}`,
    );
  }
}

/** Runs a chapter's comparison, and checks one counter on both sides. */
export async function compare(page, counter, values) {
  const figure = await reach(page.locator("figure", { hasText: "Move both together" }));
  await press(figure, "Run to end");
  for (const [side, value] of values.entries()) {
    const shown = figure.locator(`[data-counter="${counter}"]`).nth(side);
    await expect(shown).toHaveAttribute("data-value", `${value}`);
  }
}
