import { join } from "node:path";
import { build } from "rolldown";
import { getManifest } from "workbox-build";

/**
 * Writes `sw.js` with a list of the other files, so that any change to the site changes it. Python's
 * are left to sandbox/download.ts.
 */
export async function writeServiceWorker(site: string): Promise<void> {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ["**/*"],
    globIgnores: ["sw.js", "sitemap-*.xml", "_astro/python-runtime.*"],
    dontCacheBustURLsMatching: /^_astro\//,
  });
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
  await build({
    input: "src/site/offline/worker.ts",
    transform: { define: { FILES: JSON.stringify(manifestEntries) } },
    output: { file: join(site, "sw.js"), format: "iife", minify: true },
  });
}
