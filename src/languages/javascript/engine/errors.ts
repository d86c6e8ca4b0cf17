import { errorText } from "./kinds.ts";
import { machine } from "./machine.ts";

/** Takes the compiler's names for variables out of a message that the host wrote. */
export function inSourceWords(message: string): string {
  return message
    .replace(/\$(e|s\d+)(\.\$up)*\./g, "")
    .replace(/\$t\d+\b/g, "(intermediate value)")
    .replace(/([\p{L}_][\p{L}\d_]*)\$\d+_/gu, "$1");
}

/** Called as a `catch` or `finally` takes an error. Gives the line on which it was thrown. */
export function caught(error: unknown, site: number): number {
  const line = machine.faultLine || machine.program.sites[site].line;
  if (error instanceof TypeError) Reflect.set(error, "message", inSourceWords(error.message));
  // The host's stack would show compiled code, and differ from one replay to the next.
  if (error instanceof Error)
    Reflect.set(error, "stack", `${errorText(error)}\n    at line ${line}`);
  machine.faultLine = 0;
  machine.asking = false;
  return line;
}

/** Sends an error on its way after a `finally`. */
export function rethrow(error: unknown, line: number): never {
  machine.faultLine = line;
  throw error;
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
