import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { runInThisContext } from "node:vm";
import type { Plugin } from "vite";
import { explainNow } from "../../explain/explain.ts";
import { compileListing } from "../../languages/javascript/compiler/listing.ts";
import { listing } from "../../languages/javascript/engine/listing.ts";
import * as support from "../../languages/javascript/engine/support.ts";
import { lineText } from "../../languages/listing.ts";
import type { Explanation } from "../../runtime/explanation.ts";
import { Options } from "../kit/options.ts";
import { INPUTS } from "../small/inputs.ts";
import { readListing } from "./plugin.ts";

async function explain(id: string, source: string): Promise<Explanation> {
  const start = listing(runInThisContext(`(${compileListing(source).code})`)(support));
  const { input } = INPUTS[id].read(new Options({}));
  const shown = await readListing(source);
  const lines = shown.lines.map((_, index) => lineText(shown, index + 1));
  // A listing is compiled with the tags in its source, and can take no others.
  return { ...explainNow(() => start(input), lines), tags: [] };
}

/** `import explanation from "./subsets.ts?explanation"` explains the run on the usual input. */
export function explanationPlugin(): Plugin {
  return {
    name: "knightstep:explanation",
    enforce: "pre",
    async load(id: string): Promise<string | undefined> {
      const [file = "", query] = id.split("?");
      if (!new URLSearchParams(query).has("explanation")) return;
      this.addWatchFile(file);
      const explanation = await explain(basename(file, ".ts"), await readFile(file, "utf8"));
      return `export default ${JSON.stringify(explanation)};`;
    },
  };
}
