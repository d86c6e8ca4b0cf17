/** The script that is downloaded with Pyodide: its two modules, and our own Python. */
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Distribution } from "./interpreter.ts";

declare const SOURCES: Record<string, string>;

/** Nothing is fetched from here: see delivered.ts. */
const NOWHERE = "https://python.invalid/";

export const distribution: Distribution = {
  loadPyodide,
  createModule,
  sources: SOURCES,
  config: {
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  },
};
