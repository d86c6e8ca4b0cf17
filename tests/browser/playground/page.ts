import { expect, type Page } from "@playwright/test";

export const editor = (page: Page) => page.getByRole("textbox", { name: "Code" });
export const button = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first();
export const stepper = (page: Page) => page.locator("[data-debugger]");
export const output = (page: Page) => page.getByRole("log", { name: "Output" });
export const drafts = (page: Page) =>
  page.getByRole("list", { name: "Your drafts" }).getByRole("listitem");

export async function type(page: Page, source: string) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function press(page: Page, name: string, state = /paused|finished/) {
  await button(page, name).click();
  await expect(stepper(page)).toHaveAttribute("data-state", state);
}

export async function debug(page: Page, source: string) {
  await page.goto("/playground/");
  await type(page, source);
  await press(page, "Debug");
}

export async function runToEnd(page: Page, source: string) {
  await debug(page, source);
  await press(page, "Run to end", /finished/);
}

export function openFile(page: Page, name: string, text: string) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.getByLabel("Open file").setInputFiles(file);
}
