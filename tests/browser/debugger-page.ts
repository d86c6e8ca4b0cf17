import { expect, type Locator, type Page } from "@playwright/test";

/** Drives one debugger as a reader would, by the names and markup that the interface promises. */
export class DebuggerPage {
  readonly root: Locator;

  constructor(readonly page: Page) {
    this.root = page.locator("[data-debugger]").first();
  }

  static async open(page: Page, hash = ""): Promise<DebuggerPage> {
    await page.goto(`/debugger/#${hash}`);
    const opened = new DebuggerPage(page);
    await opened.settle();
    const step = /step=(\d+)/.exec(hash)?.[1];
    if (step) await opened.isAt(Number(step));
    return opened;
  }

  button(name: string | RegExp) {
    return this.root.getByRole("button", { name, exact: true });
  }

  counter(id: string) {
    return this.root.locator(`[data-counter="${id}"]`);
  }

  square(x: number, y: number) {
    return this.root.getByRole("gridcell", { name: `(${x}, ${y})` });
  }

  line(number: number) {
    return this.root
      .getByRole("list", { name: "Listing" })
      .getByRole("listitem")
      .nth(number - 1);
  }

  get frames() {
    return this.root.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  }

  get sentence() {
    return this.root.locator(".sentence");
  }

  async step() {
    return Number(await this.root.getAttribute("data-step"));
  }

  async settle() {
    await expect(this.root).toHaveAttribute("data-state", /paused|finished/, { timeout: 60_000 });
  }

  async isAt(step: number) {
    await expect(this.root).toHaveAttribute("data-step", String(step));
  }

  async isOnLine(number: number) {
    await expect(this.line(number)).toHaveAttribute("aria-current", "step");
  }

  async counts(id: string, value: number) {
    await expect(this.counter(id)).toHaveAttribute("data-value", String(value));
  }

  async press(...names: string[]) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
    }
  }

  async choose(name: string) {
    await this.button("More commands").click();
    await this.root.getByRole("dialog").getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  async type(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }
}
