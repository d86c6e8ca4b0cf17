import { resolve } from "node:path";
import { build } from "esbuild";
import type { Plugin } from "vite";

/**
 * Serves `import text from "./worker.ts?script"`: the module and all it imports, as the text of one
 * classic script. The sandbox can fetch nothing, and cannot start a module worker.
 */
export function scriptPlugin(): Plugin {
  return {
    name: "knightstep:script",
    enforce: "pre",
    async load(id: string): Promise<string | undefined> {
      const [file, query] = id.split("?");
      if (query !== "script") return;
      const { outputFiles, metafile } = await build({
        entryPoints: [file],
        bundle: true,
        format: "iife",
        target: "es2022",
        minify: true,
        metafile: true,
        write: false,
      });
      for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(input));
      return `export default ${JSON.stringify(outputFiles[0].text)};`;
    },
  };
}
