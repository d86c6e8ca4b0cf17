import type { Compiled } from "../engine/compiled.ts";
import { analyse } from "./analyse/analyse.ts";
import { emitProgram } from "./emit/program.ts";
import { type Language, parse } from "./parse.ts";
import { MAX_SOURCE_BYTES, messages, Refusal } from "./refusal.ts";

export type { Compiled };
export { Refusal };

/** Compiles a reader's JavaScript or TypeScript, or throws a `Refusal`. */
export function compile(source: string, language?: Language): Compiled {
  if (new TextEncoder().encode(source).length > MAX_SOURCE_BYTES) {
    throw new Refusal(1, messages.tooLong);
  }
  try {
    const { code, info } = emitProgram(analyse(parse(source, language)));
    return { code, info, epoch: Date.now() };
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(1, messages.tooDeep) : error;
  }
}
