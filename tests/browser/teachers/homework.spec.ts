import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { HOMEWORK, handIn, SOLUTIONS, uncopied } from "../../teachers/homework.ts";
import { button, editor, stepper, type } from "../playground/page.ts";

const right = SOLUTIONS.javascript;
const packed = (data) => `1.${deflateSync(JSON.stringify(data)).toString("base64url")}`;
const file = (name, data) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(data),
});
const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function isAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test("a homework is set, solved, handed in and marked", async ({ page }) => {
  await page.goto("/teachers/exercise/");
  await field(page, "Title").fill("Subsets <b>");
  await field(page, "Task").fill("Write **subsets**. <img src=x>");
  await field(page, "JavaScript starter").fill("function subsets(items) {}");
  await field(page, "JavaScript solution").click();
  await page.keyboard.insertText(right);
  await field(page, "Call").fill("subsets([1, 2])");
  await page.getByLabel("Ignore order").check();
  await button(page, "Add a check").click();
  await field(page, "Call").last().fill("subsets([7, 8, 9])");
  await page.getByLabel("Keep back for marking").last().check();
  await page.reload();
  await expect(page.getByText("Gives [[], [1], [1, 2], [2]], in 5 calls.")).toBeVisible();
  const link = await field(page, "Student’s link").inputValue();
  const own = await saved(page, "Save teacher’s file");
  expect(await saved(page, "Save student’s file")).not.toMatch(/path|\[7/);
  await isAccessible(page);

  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Subsets <b>" })).toBeVisible();
  await expect(page.getByText("Write subsets. <img src=x>")).toBeVisible();
  await expect(page.getByText("came from a link")).toBeVisible();
  await type(page, uncopied(right));
  await button(page, "Check").click();
  await button(page, "See it on line 5").click();
  await expect(stepper(page)).toHaveAttribute("data-state", "paused");
  await button(page, "Edit code").click();
  await type(page, "function subsets() { return [[2], [1], [], [1, 2]]; }");
  await button(page, "Check").click();
  await expect(page.getByText("Solved.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("You have solved this one.")).toBeVisible();
  await expect(editor(page)).toContainText("[[2], [1]");
  await button(page, "Hand in").click();
  await field(page, "Your name").fill("=Ada");
  await isAccessible(page);
  const ada = await saved(page, "Save the file");

  await page.goto("/teachers/marking/");
  const zip = zipSync({
    "Bob_12_assignsubmission_file_/s.js": strToU8(right),
    "Cy_13_assignsubmission_file_/s.js": strToU8(uncopied(right)),
    "Di_14_assignsubmission_file_/s.pdf": strToU8("%PDF"),
  });
  await expect(page.getByLabel("Hand-ins")).toBeEnabled();
  await page.getByLabel("Hand-ins").setInputFiles([file("ada.json", ada), file("all.zip", zip)]);
  await page.getByLabel("Open teacher’s file").setInputFiles(file("own.json", own));
  await expect(page.getByText("4 hand-ins marked. 1 passed every check.")).toBeVisible();
  const mayLeave = () =>
    page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await expect.poll(mayLeave).toBe(false);
  const { data } = Papa.parse(await saved(page, "Download CSV"), {
    header: true,
    skipEmptyLines: true,
  });
  await expect.poll(mayLeave).toBe(true);
  expect(data.map(({ name, passed }) => `${name} ${passed}`)).toEqual([
    "'=Ada 1",
    "Bob 2",
    "Cy 0",
    "Di 0",
  ]);
  await isAccessible(page);
  await page.getByRole("button", { name: "An answer is stored without a copy" }).click();
  await expect(page.getByRole("table", { name: "Marks" }).getByRole("row")).toHaveCount(2);
  await button(page, "Cy").click();
  await expect(stepper(page)).toHaveAttribute("data-state", "paused");
  await expect(page.getByText("subsets([1, 2]) should give")).toBeVisible();
  await button(page, "Marks").click();
  await expect(button(page, "Cy")).toBeFocused();
  await button(page, "Cy").click();
  await expect(stepper(page)).toHaveAttribute("data-state", "paused");
  await page.goBack();
  await expect(page.getByText("4 hand-ins marked. 1 passed every check.")).toBeVisible();
});

test("each language has its own starter, drafts and checks", async ({ page }) => {
  const address = (language) => `/exercises/open/?lang=${language}#exercise=${packed(HOMEWORK)}`;
  await page.goto(address("javascript"));
  await type(page, "// mine");
  await page.goto(address("python"));
  await expect(editor(page)).toContainText("def subsets");
  await expect(button(page, "Open the solution")).toHaveCount(0);
  await type(page, SOLUTIONS.python);
  await button(page, "Check").click();
  await expect(page.getByText("Solved.")).toBeVisible({ timeout: 60_000 });
  await page.goto(address("javascript"));
  await expect(editor(page)).toHaveText("// mine");
});

test("a step that never ends costs only its own row", async ({ page }) => {
  const exercise = { ...HOMEWORK, checks: HOMEWORK.checks.slice(1, 2) };
  await page.goto(`/teachers/marking/#exercise=${packed(exercise)}`);
  const stuck = "function subsets() { return /^(a+)+\\1$/.test('a'.repeat(60) + '!'); }";
  await expect(page.getByLabel("Hand-ins")).toBeEnabled();
  await page
    .getByLabel("Hand-ins")
    .setInputFiles([file("a.js", stuck), file("b.json", handIn("Bo", right))]);
  await expect(page.getByRole("row", { name: "Bo 1 of 1" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^a 0 of 1.*One step never ended/ })).toBeVisible();
});

test("what one hand-in does to its sandbox reaches no other", async ({ page }) => {
  await page.goto(`/teachers/marking/#exercise=${packed(HOMEWORK)}`);
  const spoiler = `${right}globalThis.spoilt = true; Array.prototype.pop = () => {};`;
  const files = ["a", "b", "c", "d"].map((name, at) =>
    file(`${name}.js`, at < 2 ? spoiler : right),
  );
  await expect(page.getByLabel("Hand-ins")).toBeEnabled();
  await page.getByLabel("Hand-ins").setInputFiles(files);
  await expect(page.getByText("4 hand-ins marked. 2 passed every check.")).toBeVisible();
  await expect(page.getByRole("row", { name: "d 4 of 4" })).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a damaged link says so", async ({ page }) => {
  for (const path of ["/exercises/open/", "/teachers/marking/"]) {
    await page.goto(`${path}#exercise=${packed(HOMEWORK).slice(0, -9)}`);
    await expect(page.getByRole("alert")).toContainText("damaged or was cut short");
  }
});
