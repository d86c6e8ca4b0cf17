/** What a compiled listing may call. It imports only the names that it uses. */
export { Closure } from "./closure.ts";
export { UNSET } from "./compiled.ts";
export { template } from "./copy/builtIns.ts";
export { planScope } from "./copy/objects.ts";
export { PLAN } from "./copy/plan.ts";
export { argumentsOf } from "./copy/shells.ts";
export { callable, caught, constant, first, notDefined, rethrow, tooEarly } from "./errors.ts";
export { cursor, isPlainArray, keysIn, keysLeft, openIterator } from "./iteration.ts";
export { plainConsole, report } from "./listing.ts";
export { tracepoint } from "./tracepoints.ts";
export {
  deeper,
  mark,
  outermost,
  received,
  registers,
  save,
  solution,
  threw,
  totals,
  unmark,
} from "./vm.ts";
