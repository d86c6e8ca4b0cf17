import type { Execution } from "../../../runtime/execution.ts";
import type { Program } from "./compiled.ts";
import { share } from "./copy/builtIns.ts";
import { execute } from "./execution.ts";
import { LINES_KEPT, vm } from "./vm.ts";

/** What a `?program` import gives. The input is copied, since a listing may write to it. */
export function listing(program: Program): (input: unknown) => Execution {
  return (input) =>
    execute(program, { output: { lines: [], total: 0 }, generators: 0 }, structuredClone(input));
}

/** Solutions are counted by their tag and seen on the board, so reporting one keeps nothing. */
export const report = share((): void => {});

/** A listing logs only strings and numbers, so its page need not load Node's way of writing values. */
export const plainConsole = {
  log(...words: (string | number)[]): void {
    const { output } = vm.world;
    output.total++;
    if (output.lines.push(words.join(" ")) > LINES_KEPT) output.lines.shift();
  },
};
