import { build } from "rolldown";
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
      const { output } = await build({
        input: file,
        write: false,
        output: { format: "iife", minify: true },
      });
      const [{ code, moduleIds }] = output;
      for (const module of moduleIds) if (!module.startsWith("\0")) this.addWatchFile(module);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
