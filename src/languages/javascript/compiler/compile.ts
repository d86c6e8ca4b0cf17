import { Refusal } from "../../refusal.ts";
import type { Compiled } from "../engine/compiled.ts";
import { analyse } from "./analyse/analyse.ts";
import { emitProgram } from "./emit/program.ts";
import { lowerProgram } from "./lower/program.ts";
import { messages } from "./messages.ts";
import { parse } from "./parse.ts";

/**
 * Compiles a reader's JavaScript or TypeScript, or throws a `Refusal`. `name` says which it is, if it
 * has an extension.
 */
export function compile(source: string, name = ""): Compiled {
  try {
    const { code, info } = emitProgram(lowerProgram(analyse(parse(source, name))));
    return { language: "javascript", code, info, epoch: Date.now() };
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(1, messages.tooDeep) : error;
  }
}
