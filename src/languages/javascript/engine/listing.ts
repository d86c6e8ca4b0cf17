import type { Execution } from "../../../runtime/execution.ts";
import { append } from "../../output.ts";
import type { Program } from "./compiled.ts";
import { share } from "./copy/builtIns.ts";
import { execute } from "./execution.ts";
import { vm } from "./vm.ts";

/** What a `?program` import gives. The input is copied, since a listing may write to it. */
export function listing(program: Program): (input: unknown) => Execution {
  return (input) =>
    execute(
      program,
      { output: { lines: [], total: 0, open: false }, generators: 0 },
      structuredClone(input),
    );
}

/** Solutions are counted by their tag and seen on the board, so reporting one keeps nothing. */
export const report = share((): void => {});

/** A listing logs only strings and numbers, so its page need not load Node's way of writing values. */
export const plainConsole = {
  log(...words: (string | number)[]): void {
    append(vm.world.output, `${words.join(" ")}\n`);
  },
};
