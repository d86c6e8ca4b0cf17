import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import serveStatic from "serve-static";
import { addressesOf, listen } from "../../../src/cli/serve.ts";
import { readThrough, watchForTrouble } from "./built.ts";
import { useEverything, waitUntilCached } from "./journey.ts";
import { brokenLinks } from "./links.ts";

test.use({ serviceWorkers: "allow" });

test("built for a sub-path, the site works there, offline too", async ({ page }, info) => {
  test.setTimeout(400_000);
  const folder = info.outputPath("host/cs/knights");
  execSync(`npm run astro -- build --silent --outDir "${folder}"`, {
    env: { ...process.env, SITE_URL: "https://school.example/cs/knights" },
  });

  expect(brokenLinks(folder, "/cs/knights/")).toEqual([]);
  const sitemap = readFileSync(`${folder}/sitemap-0.xml`, "utf8");
  expect(sitemap).toContain("<loc>https://school.example/cs/knights/chapters/the-puzzle/</loc>");
  expect(sitemap).not.toMatch(/sandbox|embed|404/);

  const server = await listen(
    (request, response) =>
      serveStatic(info.outputPath("host"))(request, response, () => response.writeHead(404).end()),
    { port: 0, host: "127.0.0.1" },
  );
  const stop = () => server.close().closeAllConnections();
  try {
    const home = `${addressesOf(server)[0]}cs/knights/`;
    const trouble = watchForTrouble(page, home);
    await useEverything(page, home);
    await waitUntilCached(page);
    stop();
    await page.goto(`${home}chapters/the-way-back/`);
    await readThrough(page);
    await expect(page.locator("[data-debugger]").last()).toHaveAttribute(
      "data-state",
      /paused|finished/,
    );
    expect(trouble).toEqual([]);
  } finally {
    stop();
  }
});
