import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { addressesOf, listen, siteFiles } from "../../../src/cli/serve.ts";
import { writeServiceWorker } from "../../../src/site/build/serviceWorker.ts";
import { builtPages, watchForTrouble } from "./built.ts";
import { DRAFT, typeDraft, useEverything, waitUntilCached } from "./journey.ts";

/** A copy of the site on a server of its own, which a test can change or switch off. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  async site({}, use, info) {
    const folder = info.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const server = await listen(siteFiles(folder), { port: 0, host: "127.0.0.1" });
    const stop = () => server.close().closeAllConnections();
    await use({ folder, home: addressesOf(server)[0], stop });
    stop();
  },
});

test.use({ serviceWorkers: "allow" });

test("after one visit, everything works with the server gone", async ({ page, site }) => {
  const trouble = watchForTrouble(page, site.home);
  await page.goto(`${site.home}sources/`);
  await waitUntilCached(page);
  site.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");

  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    [...builtPages(), "/debugger", "/glossary/?from=slides"],
  );
  expect(new Set(statuses)).toEqual(new Set([200]));
  await useEverything(page, site.home);
  expect(trouble).toEqual([]);
});

test("a new release waits for other tabs, then replaces the old one and keeps drafts", async ({
  page,
  context,
  site,
}) => {
  await typeDraft(page, site.home);
  await waitUntilCached(page);

  const file = `${site.folder}/sources/index.html`;
  writeFileSync(file, readFileSync(file, "utf8").replace(">Sources</h1>", ">Revised</h1>"));
  await writeServiceWorker(site.folder);

  const second = await context.newPage();
  const heading = second.getByRole("heading", { level: 1 });
  const waiting = () =>
    second.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await second.goto(`${site.home}sources/`);
  await expect.poll(waiting).toBe(true);
  await second.reload({ waitUntil: "networkidle" });
  await second.waitForTimeout(1500);
  await expect(heading).toHaveText("Sources");
  expect(await waiting()).toBe(true);

  await page.close();
  await second.goto(`${site.home}sources/`, { waitUntil: "commit" });
  await expect(heading).toHaveText("Revised");
  await second.goto(`${site.home}playground/`);
  await expect(second.getByRole("textbox", { name: "Code" })).toHaveText(DRAFT);
});

test("a cache that has been cleared fills again on the next visit", async ({ page, site }) => {
  const cached = () =>
    page.evaluate(async () => {
      const lists = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return lists.flat().length;
    });
  await page.goto(`${site.home}sources/`);
  await waitUntilCached(page);
  const whole = await cached();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await page.reload();
  await expect.poll(cached).toBe(whole);
  site.stop();
  await page.goto(`${site.home}glossary/`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Glossary");
});
