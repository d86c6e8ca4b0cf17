import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { transform } from "sucrase";
import type { Plugin } from "vite";
import { compileListing } from "../../languages/javascript/compiler/listing.ts";
import { type Listing, listingOf } from "../../languages/listing.ts";
import { highlight } from "./highlight.ts";
import { withTwin } from "./twin.ts";

const REGION = /^( *)\/\/ #region listing\n(.*?)\n *\/\/ #endregion/ms;
const TAG = /\s*\/\/ @([\w-]+)\s*$/;

/** A program's `#region listing` as the page shows it: plain JavaScript, with its tags hidden. */
export async function readListing(source: string, twin?: string): Promise<Listing> {
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  const [, indent = "", region] = REGION.exec(code.replaceAll("\r\n", "\n")) ?? [];
  if (region === undefined) throw new Error("The program has no `// #region listing`.");
  const lines = region.split("\n").map((line) => line.slice(indent.length));
  const tokens = await highlight(lines.map((line) => line.replace(TAG, "").trimEnd()).join("\n"));
  const listing = listingOf("javascript", tokens, compileListing(source).info);
  // A line with no stop may have a tag too, by which prose names it.
  listing.lines.forEach((line, index) => {
    line.tag = TAG.exec(lines[index])?.[1];
  });
  return twin ? withTwin(listing, twin) : listing;
}

/** Serves `import listing from "./knight.ts?listing"`. */
export function listingPlugin(): Plugin {
  return {
    name: "knightstep:listing",
    enforce: "pre",
    async load(id: string): Promise<string | undefined> {
      const [file = "", query] = id.split("?");
      if (!new URLSearchParams(query).has("listing")) return;
      this.addWatchFile(file);
      const twinFile = file.replace(/\.ts$/, ".py");
      const twin = existsSync(twinFile) ? await readFile(twinFile, "utf8") : undefined;
      if (twin) this.addWatchFile(twinFile);
      return `export default ${JSON.stringify(await readListing(await readFile(file, "utf8"), twin))};`;
    },
  };
}
