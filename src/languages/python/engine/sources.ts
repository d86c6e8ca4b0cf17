import { globSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

/** Our own Python, by path. It lies one folder up, both here and in the command's bundle. */
export function ownSources(): Record<string, string> {
  const cwd = join(import.meta.dirname, "..");
  const paths = globSync("knightstep/**/*.py", { cwd }).sort();
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(cwd, path), "utf8")]),
  );
}
