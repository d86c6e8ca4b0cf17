import { inSandbox } from "../sandbox/frame.ts";
import { supervise } from "../sandbox/supervise.ts";
import type { Case } from "./cases.ts";
import { type Verdict, verdicts } from "./check.ts";

export function checkInSandbox(
  source: string,
  cases: Case[],
  signal: AbortSignal,
): AsyncGenerator<Verdict> {
  return verdicts(source, cases, ({ compiled }) => supervise(inSandbox(compiled)), signal);
}
