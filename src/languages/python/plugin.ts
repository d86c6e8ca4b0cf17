import { readFile } from "node:fs/promises";
import type { BuildOptions } from "rolldown";
import type { Plugin } from "vite";
import { ownSources } from "./engine/sources.ts";

const DOWNLOADS = "virtual:python-downloads";

type Bundler = (input: string, options: BuildOptions) => Promise<{ code: string }>;

async function pythonFiles(
  classicScript: Bundler,
): Promise<[part: string, name: string, source: Buffer][]> {
  const { code } = await classicScript(`${import.meta.dirname}/engine/pyodide.ts`, {
    external: [/^node:/],
    transform: { define: { SOURCES: JSON.stringify(ownSources()), "import.meta": "{}" } },
  });
  const read = (name: string): Promise<Buffer> => readFile(`node_modules/pyodide/${name}`);
  return [
    ["script", "python-runtime.js", Buffer.from(code)],
    ["wasm", "python-runtime.wasm", await read("pyodide.asm.wasm")],
    ["library", "python-runtime.zip", await read("python_stdlib.zip")],
  ];
}

/** Puts Python's three files in the site, and gives the address and size of each. */
export function pythonPlugin(classicScript: Bundler): Plugin {
  return {
    name: "knightstep:python",
    resolveId: (id) => (id === DOWNLOADS ? `\0${id}` : undefined),
    async load(id: string): Promise<string | undefined> {
      if (id !== `\0${DOWNLOADS}`) return;
      const files = this.environment.name === "client" ? await pythonFiles(classicScript) : [];
      const entries = files.map(([part, name, source]) => {
        const url =
          this.environment.mode === "build"
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`
            : `"data:;base64,${source.toString("base64")}"`;
        return `${part}: { url: ${url}, bytes: ${source.length} }`;
      });
      return `export default { ${entries.join()} };`;
    },
  };
}
