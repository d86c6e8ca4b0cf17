/** Everything that a reader's compiled code may call. */
export { atomic } from "./atomic.ts";
export * from "./calls.ts";
export * from "./classes.ts";
export * from "./host/globals.ts";
export { addPrivates, findPrivates, privates } from "./privates.ts";
export * from "./support.ts";
