/** What is used of Pyodide's Emscripten module. A number is an address in its memory. */
export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAP32: Int32Array<ArrayBuffer>;
  _sbrk(increment: number): number;
  _free(address: number): void;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _PyObject_CallNoArgs(callable: number): number;
  _PyObject_CallOneArg(callable: number, argument: number): number;
  _PyUnicode_FromString(text: number): number;
  _PyUnicode_AsUTF8(object: number): number;
  _PyErr_Print(): void;
  _Py_DecRef(object: number): void;
  addFunction(run: (argument: number) => number, signature: string): number;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** The functions that the WebAssembly module imports from its host, by name. */
export type Imports = Record<string, (...args: never[]) => unknown>;
