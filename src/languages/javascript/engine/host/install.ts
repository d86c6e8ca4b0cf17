import { Closure } from "../closure.ts";
import { addBuiltIn } from "../copy/builtIns.ts";
import { noteDefinitions } from "../copy/redefined.ts";
import { definePrototypes } from "../generators/methods.ts";
import { vm } from "../vm.ts";
import * as replaced from "./globals.ts";

const nativeText = Function.prototype.toString;

const methods = {
  /** A function value is a wrapper, whose own text the reader never wrote. */
  toString(this: unknown): string {
    if (!Closure.is(this)) return nativeText.call(this);
    const range = Closure.code(this)?.range;
    return range ? vm.program.text.slice(...range) : "function () { [native code] }";
  },
};

/** Readies the host's built-ins for readers' programs, once. */
export function install(): void {
  if (Function.prototype.toString === methods.toString) return;
  Function.prototype.toString = methods.toString;
  noteDefinitions();
  for (const global of [...Object.values(replaced), ...definePrototypes()]) addBuiltIn(global);
}
