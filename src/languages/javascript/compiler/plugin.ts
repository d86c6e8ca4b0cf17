import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { Refusal } from "../../refusal.ts";
import { compileListing } from "./listing.ts";

const ENGINE = "/src/languages/javascript/engine";

function asModule(source: string): string {
  const { code, helpers } = compileListing(source);
  return `import { listing } from "${ENGINE}/listing.ts";
import { ${helpers} } from "${ENGINE}/support.ts";
export default listing((${code})({ ${helpers} }));`;
}

/** `import program from "./knight.ts?program"` gives the listing, compiled at build time. */
export function programPlugin(): Plugin {
  return {
    name: "knightstep:program",
    enforce: "pre",
    async load(id) {
      const [file, query] = id.split("?");
      if (!new URLSearchParams(query).has("program")) return undefined;
      this.addWatchFile(file);
      try {
        return asModule(await readFile(file, "utf8"));
      } catch (error) {
        if (error instanceof Refusal) this.error(`${file}:${error.line}: ${error.message}`);
        throw error;
      }
    },
  };
}
