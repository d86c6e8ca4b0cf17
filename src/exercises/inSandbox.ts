/** All that needs a compiler or a sandbox. Pages load it when code first runs. */
import type { SourceFile } from "../languages/language.ts";
import { prepare } from "../languages/prepare.ts";
import type { Debugging } from "../playground/useDebugging.ts";
import type { Move } from "../runtime/move.ts";
import { supervise } from "../runtime/supervise.ts";
import { inSandbox } from "../sandbox/frame.ts";
import type { Runner } from "./attempt.ts";
import { caseOf } from "./check.ts";
import type { Check } from "./schema.ts";

export { runChecks } from "./check.ts";

export function sandboxRunner(signal: AbortSignal): Runner {
  return { signal, connectTo: (prepared) => supervise(inSandbox(prepared), () => {}) };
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
