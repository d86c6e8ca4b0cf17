import type { Execution } from "../../../runtime/execution.ts";
import type { Program } from "./compiled.ts";
import { share } from "./copy/builtIns.ts";
import { execute } from "./execution.ts";

/** What a `?program` import gives. The input is copied, since a listing may write to it. */
export function listing(program: Program): (input: unknown) => Execution {
  return (input) =>
    execute(program, { output: { lines: [], total: 0 }, generators: 0 }, structuredClone(input));
}

/** Solutions are counted by their tag and seen on the board, so reporting one keeps nothing. */
export const report = share((): void => {});
