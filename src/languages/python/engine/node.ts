import type { Distribution } from "./interpreter.ts";
import { ownSources } from "./sources.ts";

export async function distribution(): Promise<Distribution> {
  const { loadPyodide } = await import("pyodide");
  const { default: createModule } = await import("pyodide/pyodide.asm.mjs");
  return { loadPyodide, createModule, sources: ownSources() };
}
