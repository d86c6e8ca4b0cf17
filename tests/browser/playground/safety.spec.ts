import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { button, debug, output, press, runToEnd, stepper } from "./page.ts";

test("the worker that runs code has no network, storage or page", async ({ page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*").end();
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const address = `http://127.0.0.1:${server.address().port}/`;

  // The compiler refuses these names, so the test asks the worker itself.
  const [worker] = await Promise.all([page.waitForEvent("worker"), debug(page, "let a = 1;")]);
  const reached = await worker.evaluate(async (address) => {
    const tries = {
      fetch: () => fetch(address),
      script: () => importScripts(address),
      module: () => import(address),
      database: () => indexedDB.open("test"),
      cache: () => caches.keys(),
      page: () => document.title,
    };
    const results = await Promise.allSettled(Object.values(tries).map(async (one) => one()));
    return [origin, ...Object.keys(tries).filter((_, i) => results[i].status === "fulfilled")];
  }, address);
  await fetch(`${address}control`);
  server.close().closeAllConnections();
  expect(reached).toEqual(["null"]);
  expect(requests).toEqual(["/control"]);
});

test("output and values are shown as text, and bounded", async ({ page }) => {
  await runToEnd(
    page,
    `const grid = [["<b>", "<i>"]];
for (let i = 0; i < 100000; i++) console.log(i, "<img src=x>");`,
  );
  await expect(output(page)).toContainText("99999 <img src=x>");
  await expect(stepper(page).locator("img")).toHaveCount(0);
  expect((await output(page).textContent()).length).toBeLessThan(100_000);
});

test("an endless loop stops at the step reached", async ({ page }) => {
  await debug(page, "let n = 0;\nwhile (true) n++;");
  await press(page, "Run to end", /running/);
  await expect(stepper(page)).toHaveAttribute("data-step", /\d{4}/);
  await press(page, "Stop", /paused/);
  const step = Number(await stepper(page).getAttribute("data-step"));
  await press(page, "Step back");
  await expect(stepper(page)).toHaveAttribute("data-step", `${step - 1}`);
});

for (const [where, line] of [
  ["a comparator", "[2, 1].sort(() => { for (;;); });"],
  ["a regular expression", '/^(a+)+\\1$/.test("a".repeat(60) + "!");'],
]) {
  test(`an endless step in ${where} can be stopped`, async ({ page }) => {
    await debug(page, `console.log("before");\n${line}`);
    const [jammed] = page.workers();
    const ended = new Promise((resolve) => jammed.once("close", resolve));
    await press(page, "Run to end", /running/);
    await button(page, "Stop").click();
    await expect(page.getByRole("alert")).toContainText("cut off");
    await ended;
    await press(page, "Step", /paused/);
    await expect(output(page)).toHaveText("before");
  });
}
