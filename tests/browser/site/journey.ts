import { expect } from "@playwright/test";

export const DRAFT = 'console.log("six sevens are", 6 * 7);';

export async function typeDraft(page, home) {
  await page.goto(`${home}playground/`);
  const code = page.getByRole("textbox", { name: "Code" });
  // Typing over coloured text makes Chromium try an inline style, which the policy logs and drops.
  await code.press("ControlOrMeta+a");
  await code.press("Delete");
  await page.keyboard.insertText(DRAFT);
}

/** Uses each part of the site that fetches something after its page has loaded. */
export async function useEverything(page, home) {
  const button = (name) => page.getByRole("button", { name, exact: true });

  await page.goto(`${home}debugger/#board=4x4`);
  await expect(page.locator("[data-debugger]")).toHaveAttribute("data-state", "paused");
  await button("Run to end").click();
  await expect(page.locator('[data-counter="marks"]')).toHaveAttribute("data-value", "2223");

  await page.goto(`${home}census/#board=5x5`);
  await expect(page.locator('[data-counter="tours"]')).toHaveAttribute("data-value", "1728");

  await button("Search the book").click();
  await page.keyboard.type("dead end");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${home}glossary/#dead-end`);

  await typeDraft(page, home);
  await button("Run to end").click();
  await expect(page.getByRole("log", { name: "Output" })).toContainText("six sevens are 42");
}

export async function waitUntilCached(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
