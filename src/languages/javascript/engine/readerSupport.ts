/** Everything that a reader's compiled code may call. */
export { atomic } from "./atomic.ts";
export * from "./calls.ts";
export * from "./classes.ts";
export { found } from "./closure.ts";
export { codeToCallOrWalk, codeToConstructOrWalk, openForHelper } from "./generators/builtIns.ts";
export {
  close,
  delegate,
  isDone,
  needsCursor,
  pull,
  pulled,
  SteppedCursor,
  steppedCursor,
} from "./generators/cursors.ts";
export { finished, GENERATOR_FUNCTION, generator, sent, suspend } from "./generators/generator.ts";
export { drain, resumeWalk } from "./generators/walk.ts";
export * from "./host/globals.ts";
export { checked } from "./iteration.ts";
export { addPrivates, findPrivates, privates } from "./privates.ts";
export * from "./support.ts";
export { success } from "./vm.ts";
