import { readFile } from "node:fs/promises";
import { transform } from "sucrase";
import type { Plugin } from "vite";
import type { Listing } from "../../debugger/puzzle.ts";
import { compileListing } from "../../languages/javascript/compiler/listing.ts";
import { highlight } from "./highlight.ts";

const REGION = /^( *)\/\/ #region listing\n(.*?)\n *\/\/ #endregion/ms;
const TAG = /\s*\/\/ @([\w-]+)\s*$/;

/** A program's `#region listing` as the page shows it: plain JavaScript, with its tags hidden. */
export async function listingOf(source: string): Promise<Listing> {
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  const [, indent = "", region] = REGION.exec(code.replaceAll("\r\n", "\n")) ?? [];
  if (region === undefined) throw new Error("The program has no `// #region listing`.");
  const lines = region.split("\n").map((line) => line.slice(indent.length));
  const tokens = await highlight(lines.map((line) => line.replace(TAG, "").trimEnd()).join("\n"));
  const { stops } = compileListing(source).info;
  return {
    lines: lines.map((line, index) => ({
      tokens: tokens[index] ?? [],
      tag: TAG.exec(line)?.[1],
      stops: stops.some((stop) => stop.line === index + 1),
    })),
  };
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
      return `export default ${JSON.stringify(await listingOf(await readFile(file, "utf8")))};`;
    },
  };
}
