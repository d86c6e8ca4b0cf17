/**
 * Tags that are learnt from a run arrive after compiling. The compiler therefore leaves a blank at
 * each stop, which is filled in before the code is evaluated, so a stop with no tag costs nothing. A
 * blank begins with a carriage return, which the compiler has taken out of the reader's own text.
 */
import type { StopTags } from "../../../runtime/program.ts";
import type { Program } from "./compiled.ts";

const BLANK = /\r\/\*(\d+)(.*?)\*\//g;

/** `returning` is the variable that holds the value at a `return` stop. */
export function blankFor(stop: number, returning = ""): string {
  return `\r/*${stop}${returning}*/`;
}

export function fillBlanks(code: string, tags: StopTags): string {
  if (Object.keys(tags).length === 0) return code;
  return code.replace(BLANK, (_, stop, returning) =>
    tags[stop] ? `$${tags[stop]}(${returning});` : "",
  );
}

/** Shows and counts the tags. A stop that is counted already has no blank, and keeps its own tag. */
export function noteTags(program: Program, tags: StopTags): Program {
  const taken = new Set(program.counted.map(([stop]) => stop));
  for (const [key, tag] of Object.entries(tags)) {
    const stop = Number(key);
    if (taken.has(stop)) continue;
    program.info.stops[stop].tag = tag;
    if (tag !== "success") program.counted.push([stop, `${tag}s`]);
  }
  return program;
}
