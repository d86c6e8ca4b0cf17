import { Refusal } from "../../refusal.ts";
import type { Compiled } from "../engine/compiled.ts";
import { analyse } from "./analyse/analyse.ts";
import { emitProgram } from "./emit/program.ts";
import { lowerProgram } from "./lower/program.ts";
import { messages } from "./messages.ts";
import { parse } from "./parse.ts";

/**
 * Compiles a reader's JavaScript or TypeScript, or throws a `Refusal`. `name` says which it is, if it
 * has an extension. `marks` are tags by line, for source that has no `@mark` or `@unmark` of its own.
 */
export function compile(source: string, name = "", marks = new Map<number, string>()): Compiled {
  try {
    const parsed = parse(source, name);
    const isTagged = [...parsed.tags.values()].some((tag) => tag === "mark" || tag === "unmark");
    const tags = isTagged ? parsed.tags : new Map([...marks, ...parsed.tags]);
    const { code, info } = emitProgram(lowerProgram(analyse({ ...parsed, tags })));
    return { language: "javascript", code, info, epoch: Date.now() };
  } catch (error) {
    throw error instanceof RangeError ? new Refusal(1, messages.tooDeep) : error;
  }
}
