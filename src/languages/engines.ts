import type { Start } from "../runtime/execution.ts";
import type { LanguageId } from "./ids.ts";
import type { Compiled } from "./javascript/engine/compiled.ts";
import { load as loadJavaScript } from "./javascript/engine/load.ts";
import type { Prepared } from "./language.ts";
import type { Listener } from "./listener.ts";

type Engine = (prepared: Prepared, listener: Listener) => Start | Promise<Start>;

const ENGINES: Record<LanguageId, Engine> = {
  javascript: (prepared, listener) => loadJavaScript(prepared as Compiled, listener),
  python: () => Promise.reject(new Error("Python cannot run yet.")),
};

/** Lets a reader's code run. Only the sandbox and the command may call this. */
export async function load(prepared: Prepared, listener: Listener = {}): Promise<Start> {
  return ENGINES[prepared.language](prepared, listener);
}
