import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { withPolicy } from "./policy.ts";
import { writeSearchIndex } from "./searchIndex.ts";
import { writeServiceWorker } from "./serviceWorker.ts";

async function writePolicies(site: string): Promise<void> {
  const files = await readdir(site, { recursive: true });
  for (const page of files.filter((file) => file.endsWith(".html"))) {
    const path = join(site, page);
    await writeFile(path, withPolicy(await readFile(path, "utf8")));
  }
}

/** The steps that need the finished pages. The service worker lists all the rest, so it is last. */
export function finish(): AstroIntegration {
  return {
    name: "knightstep:finish",
    hooks: {
      async "astro:build:done"({ dir }: { dir: URL }): Promise<void> {
        const site = fileURLToPath(dir);
        await writePolicies(site);
        await writeSearchIndex(site);
        await writeServiceWorker(site);
      },
    },
  };
}
