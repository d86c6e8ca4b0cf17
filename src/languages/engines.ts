import type { Start } from "../runtime/execution.ts";
import type { LanguageId } from "./ids.ts";
import type { Compiled } from "./javascript/engine/compiled.ts";
import { load as loadJavaScript } from "./javascript/engine/load.ts";
import type { Prepared } from "./language.ts";
import type { Listener } from "./listener.ts";
import { type Delivery, deliver } from "./python/engine/delivered.ts";
import { interpreter, load as loadPython } from "./python/engine/load.ts";
import type { PreparedPython } from "./python/language.ts";

export { analyse as analysePython } from "./python/engine/load.ts";
export type { Delivery };

type Engine = (prepared: Prepared, listener: Listener) => Start | Promise<Start>;

const ENGINES: Record<LanguageId, Engine> = {
  javascript: (prepared, listener) => loadJavaScript(prepared as Compiled, listener),
  python: (prepared, listener) => loadPython(prepared as PreparedPython, listener),
};

/** Lets a reader's code run. Only the sandbox and the command may call this. */
export async function load(prepared: Prepared, listener: Listener = {}): Promise<Start> {
  return ENGINES[prepared.language](prepared, listener);
}

/** The sandbox calls this before any other use of Python. Node finds Pyodide by itself. */
export async function startPython(delivery: Delivery): Promise<void> {
  deliver(delivery);
  await interpreter();
}
