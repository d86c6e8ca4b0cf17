/*
 * One CPython, which serves any number of programs and executions by swapping its heap. After it
 * has started, it is called only through the C API: Pyodide's proxies keep state outside the heap,
 * which a restore would leave dangling.
 */
import type { loadPyodide, PyodideConfig } from "pyodide";
import type { Emscripten, Imports } from "./emscripten.ts";
import { Heap, type Image } from "./heap.ts";
import { attach, probe } from "./meter.ts";
import { nowhere, system, systemCalls } from "./system.ts";

const HOME = "/knightstep";
/** In words: `tp_as_number` in a type, and `nb_bool` in that. Both are fixed by CPython's ABI. */
const AS_NUMBER = 12;
const AS_BOOL = 9;

/** What differs between Node and the sandbox. */
export interface Distribution {
  loadPyodide: typeof loadPyodide;
  createModule: NonNullable<PyodideConfig["createPyodideModule"]>;
  config?: PyodideConfig;
  /** Our own Python, by path, such as `knightstep/host.py`. */
  sources: Record<string, string>;
}

type Entry = "load" | "advance" | "moment" | "watch";

/** Whoever has state in the heap. */
export interface Tenant {
  /** Called before the heap is given to another. */
  vacate(): void;
}

export class Interpreter {
  readonly heap: Heap;
  /** The heap before any program. */
  readonly clean: Image;
  readonly #module: Emscripten;
  readonly #entries: Record<Entry, number>;
  #tenant?: Tenant;

  constructor(module: Emscripten, addresses: Record<Entry | "probe" | "registers", number>) {
    this.#module = module;
    this.#entries = addresses;
    const slot = module.HEAP32[addresses.probe / 4 + AS_NUMBER] / 4 + AS_BOOL;
    module.HEAP32[slot] = module.addFunction(probe, "ii");
    attach(module, addresses.registers);
    this.heap = new Heap(module);
    this.clean = this.heap.image();
  }

  holds(tenant: Tenant): boolean {
    return this.#tenant === tenant;
  }

  /** The caller then restores the heap that it wants. */
  admit(tenant?: Tenant): void {
    if (this.#tenant !== tenant) this.#tenant?.vacate();
    this.#tenant = tenant;
    system.surroundings = nowhere();
  }

  advance(): void {
    this.#call(() => this.#module._PyObject_CallNoArgs(this.#entries.advance));
  }

  ask(entry: Exclude<Entry, "advance">, question: string): string {
    const module = this.#module;
    const bytes = module.stringToNewUTF8(question.toWellFormed());
    const text = module._PyUnicode_FromString(bytes);
    module._free(bytes);
    const result = this.#call(() => module._PyObject_CallOneArg(this.#entries[entry], text));
    const answer = module.UTF8ToString(module._PyUnicode_AsUTF8(result));
    module._Py_DecRef(result);
    module._Py_DecRef(text);
    return answer;
  }

  #call(run: () => number): number {
    const pointer = this.#module.stackSave();
    try {
      const result = run();
      if (result !== 0) return result;
      const { world } = Object.assign(system, { surroundings: nowhere() }).surroundings;
      this.#module._PyErr_Print();
      throw new Error(`Python failed outside your program.\n${world.output.lines.join("\n")}`);
    } finally {
      this.#module.stackRestore(pointer);
    }
  }
}

export async function startInterpreter(distribution: Distribution): Promise<Interpreter> {
  const { loadPyodide, createModule, config, sources } = distribution;
  let module: Emscripten;
  const pyodide = await loadPyodide({
    ...config,
    env: { PYTHONHASHSEED: "0" },
    jsglobals: {},
    createPyodideModule(settings) {
      const { instantiateWasm, preRun } = settings;
      return createModule({
        ...settings,
        preRun: [(made) => (module = made as unknown as Emscripten), ...preRun],
        instantiateWasm(imports, done) {
          const native = imports.env as Imports;
          Object.assign(
            native,
            systemCalls(native, () => module),
          );
          return instantiateWasm?.(imports, done);
        },
      });
    },
  });
  // On a terminal, `input` would go round `sys.stdin`.
  pyodide.setStdin({ stdin: () => null, isatty: false });
  pyodide.setStdout({ write: ({ length }) => length, isatty: false });
  pyodide.setStderr({ write: ({ length }) => length, isatty: false });
  for (const [path, text] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(`${HOME}/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`${HOME}/${path}`, text);
  }
  const addresses: string = pyodide.runPython(
    `import sys; sys.path.append("${HOME}"); import knightstep.host; knightstep.host.start()`,
  );
  return new Interpreter(
    (pyodide as unknown as { _module: Emscripten })._module,
    JSON.parse(addresses),
  );
}
