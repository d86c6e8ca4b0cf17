/** What a compiled listing may call. It imports only the names that it uses. */
export { CODE, CONSTRUCT, SCOPE, UNSET } from "./compiled.ts";
export { planScope } from "./copy/objects.ts";
export { PLAN } from "./copy/plan.ts";
export { argumentsOf } from "./copy/shells.ts";
export { callable, caught, constant, notDefined, rethrow, tooEarly } from "./errors.ts";
export { cursor, isPlainArray, keysIn } from "./iteration.ts";
export { report } from "./listing.ts";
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
} from "./machine.ts";
export { probe } from "./probes.ts";
