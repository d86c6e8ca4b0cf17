import { once } from "node:events";
import { createServer } from "node:http";
import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { SOLUTIONS } from "../../teachers/homework.ts";
import { button, stepper } from "../playground/page.ts";

const packed = (data) => `1.${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const source = `${SOLUTIONS.javascript}subsets([1, 2, 3]);`;
const CODE = packed({ name: "Mine", source });
const PYTHON = packed({
  name: "Mine",
  language: "python",
  source: `${SOLUTIONS.python}subsets([1, 2, 3])`,
});

test("a reader's code is embedded at its step, and bad code shows no other program", async ({
  page,
}) => {
  await page.goto(`/embed/#code=${CODE}&step=9&panels=code,stack`);
  await expect(stepper(page)).toHaveAttribute("data-step", "9");
  await expect(stepper(page)).toContainText("path.pop()");
  await expect(page.getByLabel("Iframe snippet")).toHaveValue(
    /#code=1\.[\w-]+&amp;.*step=9.*panels=code,stack/,
  );
  await page.goto(`/embed/#code=${packed({ name: "", source: "let a;\nlet (" })}`);
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await expect(stepper(page)).toHaveCount(0);
});

for (const [name, keys] of Object.entries({
  knight: "board=3x4",
  JavaScript: `code=${CODE}`,
  Python: `code=${PYTHON}`,
})) {
  test(`${name} fits a phone, in a sandboxed frame on another site`, async ({ page, baseURL }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const html = `<!doctype html><iframe sandbox="allow-scripts" src="${baseURL}/embed/#${keys}&step=9" width="1100" height="640" style="border: 0; max-width: 100%"></iframe>`;
    const course = createServer((_, response) => response.end(html)).listen(0, "127.0.0.1");
    await once(course, "listening");
    await page.goto(`http://localhost:${course.address().port}/`);
    course.close();
    const frame = page.frameLocator("iframe");
    await expect(stepper(frame)).toHaveAttribute("data-step", "9", { timeout: 60_000 });
    await button(frame, "Step").click();
    await expect(stepper(frame)).toHaveAttribute("data-step", "10");
    const spill = await frame
      .locator("html")
      .evaluate((html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]);
    expect(spill).toEqual([0, 0]);
  });
}

test("either side of a comparison takes a reader's code, and a reload keeps it", async ({
  page,
}) => {
  await page.goto(`/compare/#left.code=${CODE}&right.board=3x4`);
  const right = page.getByRole("group", { name: "Right search" });
  await expect(page.getByRole("group", { name: "Left search" })).toContainText("Mine");
  await button(right, "Your code").click();
  await page.getByLabel("Paste code").fill(source.replace("3]", "3, 4]"));
  await button(page, "Use this code").click();
  await expect(page).toHaveURL(/right\.code=1\./);
  await page.reload();
  await expect(stepper(right)).toHaveAttribute("data-state", "paused");
  await button(page, "Run to end").click();
  await expect(page.getByText(/Mine finds 8 solutions and Your code finds 16/)).toBeVisible();
});
