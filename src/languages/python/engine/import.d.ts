declare module "pyodide/pyodide.asm.mjs" {
  const createModule: import("./interpreter.ts").Distribution["createModule"];
  export default createModule;
}
