import { existsSync, statSync } from "node:fs";
import { builtPages, elementsOf, fileAt } from "./built.ts";

const ORIGIN = "https://site.test";

/** Every link or source in a built site that leads to no file, or to no anchor in that file. */
export function brokenLinks(folder, base) {
  const pages = new Map(builtPages(folder).map((path) => [path, elementsOf(fileAt(path, folder))]));

  function leadsSomewhere({ origin, pathname, hash }) {
    if (origin !== ORIGIN) return true;
    if (!pathname.startsWith(base)) return false;
    const path = pathname.slice(base.length - 1);
    const file = fileAt(path, folder);
    if (!existsSync(file) || !statSync(file).isFile()) return false;
    // A hash with `=` holds a debugger's options.
    if (!hash || hash.includes("=")) return true;
    const id = decodeURIComponent(hash.slice(1));
    return pages.get(path)?.some(({ properties }) => properties.id === id);
  }

  return [...pages].flatMap(([path, elements]) =>
    elements
      .flatMap(({ properties }) => properties.href ?? properties.src ?? [])
      .filter((link) => !leadsSomewhere(new URL(link, ORIGIN + base + path.slice(1))))
      .map((link) => `${path} → ${link}`),
  );
}
