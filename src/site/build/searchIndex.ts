import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { close, createIndex } from "pagefind";

/** Pagefind's ready-made interfaces, which the site neither uses nor wants in the offline cache. */
const UNUSED = /^pagefind-(.*ui|highlight)\./;

/** Indexes the prose inside each `data-pagefind-body`; of a figure, only the caption. */
export async function writeSearchIndex(site: string): Promise<void> {
  const { index, errors } = await createIndex({ excludeSelectors: [".figure > :not(figcaption)"] });
  if (!index) throw new Error(errors.join("\n"));
  await index.addDirectory({ path: site });
  const { files } = await index.getFiles();
  await close();
  for (const { path, content } of files.filter((file) => !UNUSED.test(file.path))) {
    const target = join(site, "pagefind", path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, content);
  }
}
