import { glob, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { close, createIndex } from "pagefind";

/** Pagefind's ready-made interfaces, which the site neither uses nor wants in the offline cache. */
const UNUSED = /^pagefind-(.*ui|highlight)\./;

const UNLISTED = /^(404|sandbox|embed)\b/;

/** Puts a page's description under its heading. A page with no prose is found by these two alone. */
function described(html: string): string {
  const [, title] = /<title>(.*?)(?: [·|–] .*)?<\/title>/.exec(html) ?? [];
  const [, description = ""] = /<meta name="description" content="([^"]*)"/.exec(html) ?? [];
  const summary = `<p>${description.replaceAll("<", "&lt;")}</p>`;
  return html.includes("data-pagefind-body")
    ? html.replace("</h1>", (end) => end + summary)
    : html.replace(
        /<body[^>]*>/,
        (start) => `${start}<div data-pagefind-body><h1>${title}</h1>${summary}</div>`,
      );
}

/** Indexes the prose inside each `data-pagefind-body`; of a figure, only the caption. */
export async function writeSearchIndex(site: string): Promise<void> {
  const { index, errors } = await createIndex({ excludeSelectors: [".figure > :not(figcaption)"] });
  if (!index) throw new Error(errors.join("\n"));
  const pages = await Array.fromAsync(glob("**/*.html", { cwd: site }));
  for (const sourcePath of pages.filter((page) => !UNLISTED.test(page)).sort()) {
    const content = described(await readFile(join(site, sourcePath), "utf8"));
    await index.addHTMLFile({ sourcePath, content });
  }
  const { files } = await index.getFiles();
  await close();
  for (const { path, content } of files.filter((file) => !UNUSED.test(file.path))) {
    const target = join(site, "pagefind", path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, content);
  }
}
