import type { Code } from "../code.ts";
import { EXAMPLES } from "../examples.ts";

const DEFINITION =
  /^(?:export )?(?:(?:function\*?|class|def) ([\w$]{1,60})|(?:const|let|var) ([\w$]{1,60}) = (?:function|\(.*=>))/gm;

/** The longest function is most likely the search. */
function nameFrom(source: string): string {
  const [longest] = [...source.matchAll(DEFINITION)]
    .map(({ 1: declared, 2: assigned, index }, at, all) => ({
      name: declared ?? assigned,
      length: (all[at + 1]?.index ?? source.length) - index,
    }))
    .sort((a, b) => b.length - a.length);
  return longest?.name ?? "Untitled";
}

/** Whether any line of `old` that says something is still there. */
function survives(old: string, source: string): boolean {
  return old.split("\n").some((line) => line.trim().length > 20 && source.includes(line));
}

/**
 * A draft's name after an edit. Code that replaces an example is named after its longest function,
 * until the reader names it.
 */
export function nameAfter({ name, source: before }: Code, source: string): string {
  const examples = EXAMPLES.filter((one) => one.name === name);
  const isReplaced = !examples.some((one) => survives(one.source, source));
  const automatic = examples.length > 0 ? isReplaced : name === nameFrom(before);
  return automatic ? nameFrom(source) : name;
}
