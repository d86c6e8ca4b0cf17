/** The main journeys in WebKit. */

import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./webkit.ts";

test("step, run through the 5×5 tours and undo", async ({ safari }) => {
  await safari.go("/debugger/");
  await safari.see('[data-state="paused"]');
  await safari.press("Step");
  await safari.see('[data-step="1"]');
  await safari.press("Run to solution");
  await safari.counter("marks", 41);
  await safari.press("Run to end");
  await safari.counter("solutions", 304);
  await safari.see('[data-state="finished"]');
  await safari.press("Undo");
  await safari.counter("marks", 41);
});

test("a menu's button opens it and closes it, though it never gets the focus", async ({
  safari,
}) => {
  await safari.go("/debugger/");
  await safari.see('[data-state="paused"]');
  // Safari focuses a button's focusable ancestor in its place.
  await safari.run(() =>
    addEventListener(
      "focusin",
      ({ target }) => target.matches("[data-tool]") && target.closest("[data-debugger]").focus(),
    ),
  );
  await safari.click('[data-tool="menu"]');
  await safari.see('[data-tool="menu"][aria-expanded="true"]');
  await safari.click('[data-tool="menu"]');
  await safari.see('[data-tool="menu"][aria-expanded="false"]');
});

test("read a chapter and let its prose move a figure", async ({ safari }) => {
  await safari.go("/chapters/the-way-back/");
  const figure = `${await safari.run(() => document.querySelector("a.goto").hash)} [data-debugger]`;
  const before = await safari.run((one) => document.querySelector(one).dataset.step, figure);
  await safari.click("a.goto");
  await safari.see(`${figure}[data-state="paused"]:not([data-step="${before}"])`);
});

test("compare, and count the tours", async ({ safari }) => {
  await safari.go("/compare/");
  await safari.see('[data-state="paused"]');
  await safari.press("Run to solution");
  await safari.counter("marks", 2223);
  await safari.counter("marks", 41);
  await safari.go("/census/#board=6x5");
  await safari.counter("tours", 37_568);
});

test("debug code of one's own, and read its error in its own words", async ({ safari }) => {
  const source =
    "const f = (n) => (n ? n * f(n - 1) : 1);\nconsole.log(f(10));\nconst board = [];\nboard[1][2];";
  await safari.go(
    `/playground/#code=1.${deflateSync(JSON.stringify({ name: "f", source })).toString("base64url")}`,
  );
  await safari.see(".notice");
  await safari.press("Run to end");
  await safari.see('[data-state="finished"]');
  const text = await safari.run(() => document.querySelector("[data-debugger]").textContent);
  expect(text).toContain("3628800");
  expect(text).toMatch(/Line 4 failed with TypeError/);
  expect(text).not.toContain("$");
});

test("run Python from a link, with its input, and step back", async ({ safari }) => {
  test.slow();
  const source = "def f(n):\n    return n * f(n - 1) if n else 1\nprint(f(int(input())))";
  const json = JSON.stringify({ name: "f", source, language: "python", input: "20" });
  await safari.go(`/playground/#code=1.${deflateSync(json).toString("base64url")}`);
  await safari.see(".notice");
  await safari.press("Run to end");
  await safari.see('[data-state="finished"]', 150_000);
  const text = await safari.run(() => document.querySelector("[data-debugger]").textContent);
  expect(text).toContain("2432902008176640000");
  await safari.press("Step back");
  await safari.see('[data-state="paused"]');
});
