import { expect, test } from "@playwright/test";
import { DRAFT_V1, LINK_V1 } from "../../playground/fixtures.ts";
import { drafts, editor, openFile, output, press, type } from "./page.ts";

test("a draft survives a reload and a crashed tab", async ({ page, context }) => {
  await page.goto("/playground/");
  await type(page, "// one");
  await page.reload();
  await expect(editor(page)).toHaveText("// one");

  await type(page, "// two");
  await expect(editor(page)).toHaveText("// two");
  const devtools = await context.newCDPSession(page);
  devtools.send("Page.crash").catch(() => undefined);
  await page.waitForEvent("crash");
  const next = await context.newPage();
  await next.goto("/playground/");
  await expect(editor(next)).toHaveText("// two");
});

test("two tabs on one draft each keep their own version", async ({ page, context }) => {
  await page.goto("/playground/");
  await type(page, "// both");
  const other = await context.newPage();
  await other.goto("/playground/");
  await expect(editor(other)).toHaveText("// both");
  await type(page, "// left");
  await type(other, "// right");
  await expect(drafts(page)).toHaveCount(2);
  await Promise.all([page.reload(), other.reload()]);
  await expect(editor(page)).toHaveText("// left");
  await expect(editor(other)).toHaveText("// right");
});

test("a link, a file and an example leave a stored draft alone", async ({ page }) => {
  await page.goto("/exercises/");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), DRAFT_V1);
  await page.goto("/playground/");
  await expect(editor(page)).toHaveText("console.log(1);");
  await page.goto(`/playground/#code=${LINK_V1}`);
  await expect(editor(page)).toContainText("Zürich");
  await type(page, "// from the link");
  await openFile(page, "file.js", "// from the file");
  await expect(editor(page)).toHaveText("// from the file");
  await page.getByRole("button", { name: "Flood fill" }).click();
  await type(page, "// from the example");
  await expect(drafts(page)).toHaveCount(4);

  await page.getByRole("button", { name: "Delete Old draft" }).click();
  await page.getByRole("button", { name: "Bring it back" }).click();
  await page.getByRole("button", { name: /^Old draft/ }).click();
  await expect(editor(page)).toHaveText("console.log(1);");
});

test("says so when storage is blocked, and still runs", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await page.goto("/playground/");
  await type(page, "console.log(42);");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await press(page, "Run to end", /finished/);
  await expect(output(page)).toHaveText("42");
});

test("says so when storage is full", async ({ page }) => {
  await page.goto("/playground/");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await type(page, "// no room");
  await expect(page.getByRole("alert")).toContainText("storage is full");
});
