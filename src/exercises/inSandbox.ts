import type { SourceFile } from "../languages/language.ts";
import { supervise } from "../runtime/supervise.ts";
import { inSandbox } from "../sandbox/frame.ts";
import { type Runner, runChecks } from "./check.ts";
import type { CheckResult } from "./judge.ts";
import type { Exercise } from "./schema.ts";

export function checkInSandbox(
  file: SourceFile,
  exercise: Exercise,
  signal: AbortSignal,
): AsyncGenerator<CheckResult> {
  const connectTo: Runner["connectTo"] = (prepared) => supervise(inSandbox(prepared), () => {});
  return runChecks(file, exercise, { connectTo, signal });
}
