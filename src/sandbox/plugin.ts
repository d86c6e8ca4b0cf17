import { type BuildOptions, build, type OutputChunk } from "rolldown";
import type { Plugin } from "vite";

/** The sandbox can fetch nothing, and cannot start a module worker, so it gets classic scripts. */
export async function classicScript(
  input: string,
  options: BuildOptions = {},
): Promise<OutputChunk> {
  const { output } = await build({
    ...options,
    input,
    write: false,
    resolve: { conditionNames: ["sandbox", "browser", "import", "default"] },
    output: { format: "iife", name: "bundle", minify: true, codeSplitting: false },
    checks: { missingGlobalName: false, eval: false, commonJsVariableInEsm: false },
  });
  return output[0];
}

/** Serves `import text from "./worker.ts?script"`: the module and all it imports, as one text. */
export function scriptPlugin(): Plugin {
  return {
    name: "knightstep:script",
    enforce: "pre",
    async load(id: string): Promise<string | undefined> {
      const [file, query] = id.split("?");
      if (query !== "script") return;
      const { code, moduleIds } = await classicScript(file);
      for (const module of moduleIds) if (!module.startsWith("\0")) this.addWatchFile(module);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
