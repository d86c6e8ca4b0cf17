/** Pyodide inside the sandbox, from the bytes that the page sent. */
import type { Distribution } from "./interpreter.ts";

/** Pyodide, as the page fetched it. The sandbox can fetch nothing. */
export type Delivery = Record<"script" | "wasm" | "library", ArrayBuffer>;

let delivered: Delivery;

export function deliver(delivery: Delivery): void {
  delivered = delivery;
}

export async function distribution(): Promise<Distribution> {
  const { script, wasm, library } = delivered;
  const headers = { "Content-Type": "application/wasm" };
  Object.assign(globalThis, {
    fetch: async (url: URL) =>
      url.pathname.endsWith(".wasm") ? new Response(wasm, { headers }) : new Response(library),
    // Pyodide refuses a worker in which this works, as it could not import its own script there.
    importScripts: undefined,
  });
  return new Function(`${new TextDecoder().decode(script)}; return bundle.distribution`)();
}
