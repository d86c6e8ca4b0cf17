/*
 * Builds the site into dist/ and the command into build/cli/.
 *
 * npm runs `prepare` on every install and pack, and `npm start` and `npm test` need a build too.
 * They pass --if-stale, which does nothing while a hash of the sources matches the last build's.
 * They also serve the site from the root, so SITE_URL does not apply to them.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import manifest from "../package.json" with { type: "json" };

const STAMP = "build/stamp";
const PYTHON = "build/knightstep";
const SOURCES = ["src", "content", "public", "tools", "astro.config.mjs", "package.json"];
// The service worker lists every built file, so it stands for the whole of dist/.
const RESULTS = ["dist/sw.js", "build/cli", PYTHON];

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

function fingerprint(): string {
  const hash = createHash("sha256").update(process.env.SITE_URL ?? "");
  for (const file of [...SOURCES, "package-lock.json", ...RESULTS].flatMap(filesAt)) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function buildSite(): void {
  // Standard output is left to npm, which prints the tarball's name or JSON there.
  const { status } = spawnSync("npm run --silent astro -- build", {
    shell: true,
    stdio: [0, 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Node strips no types under node_modules, so the installed command has to be a bundle. */
async function buildCommand(): Promise<void> {
  await build({
    input: "src/cli/knightstep.ts",
    platform: "node",
    external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    output: { dir: "build/cli", cleanDir: true },
  });
  rmSync(PYTHON, { recursive: true, force: true });
  cpSync("src/languages/python/knightstep", PYTHON, { recursive: true });
}

const ifStale = process.argv.includes("--if-stale");
if (ifStale) delete process.env.SITE_URL;
if (!(ifStale && existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint())) {
  buildSite();
  await buildCommand();
  writeFileSync(STAMP, fingerprint());
}
