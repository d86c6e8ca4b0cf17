import { errorText } from "./kinds.ts";
import { vm } from "./vm.ts";

/** Safari quotes the code that failed, after its message. */
const QUOTED_CODE = /\.? \((evaluating|In|near) '.*\$.*\)$/s;
const VARIABLE = /(?:\$(?:e|s\d+)(?:\.\$up)*\.)?([\p{ID_Continue}$]+)\$\d+_/gu;
const REPLACED_GLOBAL = /\$(Math|Date|console|performance|process)\b/g;
const TEMPORARY = /\$(?:(?:e|s\d+)(?:\.\$up)*\.\$\w+|[ta]\d+\b|this\b|args\b|\w+\(\.\.\.\))/g;

/** Takes the compiler's names out of a message that the host wrote. */
export function inSourceWords(message: string): string {
  return message
    .replace(QUOTED_CODE, "")
    .replace(VARIABLE, "$1")
    .replace(REPLACED_GLOBAL, "$1")
    .replace(TEMPORARY, "(intermediate value)")
    .replace(/\(0 ?, ([^()]+)\)/g, "$1")
    .replace(/(\(intermediate value\))+/g, "$1");
}

/** Called as a `catch` or `finally` takes an error. Gives the line on which it was thrown. */
export function caught(error: unknown, site: number): number {
  const line = vm.faultLine || vm.program.sites[site].line;
  if (error instanceof TypeError) Reflect.set(error, "message", inSourceWords(error.message));
  if (error instanceof Error)
    Reflect.set(error, "stack", `${errorText(error)}\n    at line ${line}`);
  vm.faultLine = 0;
  vm.asking = false;
  return line;
}

/** Sends an error on its way after a `finally`. */
export function rethrow(error: unknown, line: number): never {
  vm.faultLine = line;
  throw error;
}

/** Gives `value`, once the argument after it has been evaluated. */
export function first(value: unknown): unknown {
  return value;
}

export function tooEarly(name: string): never {
  throw new ReferenceError(
    name === "this"
      ? "Must call super constructor in derived class before accessing 'this' or returning from derived constructor"
      : `Cannot access '${name}' before initialization`,
  );
}

export function notDefined(name: string): never {
  throw new ReferenceError(`${name} is not defined`);
}

/** Stands in for a constant on the left of an assignment. */
export function constant(current: unknown): { value: unknown } {
  return {
    get value(): unknown {
      return current;
    },
    set value(_: unknown) {
      throw new TypeError("Assignment to constant variable.");
    },
  };
}

/** `value`, or else a function that throws as calling it would. */
export function callable(value: unknown, text: string): unknown {
  if (typeof value === "function") return value;
  return () => {
    throw new TypeError(`${text} is not a function`);
  };
}
