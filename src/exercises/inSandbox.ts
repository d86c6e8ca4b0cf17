/** All that needs a compiler or a sandbox. Pages load it when code first runs. */
import type { SourceFile } from "../languages/language.ts";
import { prepare } from "../languages/prepare.ts";
import type { Debugging } from "../playground/useDebugging.ts";
import type { Move } from "../runtime/move.ts";
import { supervise } from "../runtime/supervise.ts";
import { series } from "../sandbox/frame.ts";
import type { Runner } from "./attempt.ts";
import { caseOf } from "./check.ts";
import type { Check } from "./schema.ts";

export { runChecks } from "./check.ts";

export interface SandboxRunner extends Runner {
  /** Call it before running somebody else's code. */
  nextAuthor(): void;
  end(): void;
}

export function sandboxRunner(signal: AbortSignal): SandboxRunner {
  const [author, checker] = [series(), series()];
  return {
    signal,
    connectTo: (prepared) => supervise(author.spawn(prepared), () => {}),
    connectChecker: (prepared) => supervise(checker.spawn(prepared), () => {}),
    nextAuthor: author.end,
    end(): void {
      author.end();
      checker.end();
    },
  };
}

/** Opens the debugger on a check's run: at `start`, or else at its call. */
export async function debugCheck(
  debugging: Debugging,
  file: SourceFile,
  check: Pick<Check, "call">,
  start?: Move,
): Promise<void> {
  const tried = caseOf(await prepare({ ...file, name: "" }), check);
  await debugging.debug({ ...tried.file, name: file.name }, { start: start ?? tried.start });
}
