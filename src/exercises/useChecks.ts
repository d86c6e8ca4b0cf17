import { useEffect, useRef, useState } from "preact/hooks";
import type { SourceFile } from "../languages/language.ts";
import type { SandboxRunner } from "./inSandbox.ts";
import type { CheckResult } from "./judge.ts";
import type { Exercise } from "./schema.ts";

export interface Checking {
  results: CheckResult[];
  busy: boolean;
  /** The source that the results are about. */
  source?: string;
  /** Resolves to whether every check passed. Rejects if the source is refused. */
  check(file: SourceFile): Promise<boolean>;
  /** Stops checking, and forgets the results. */
  clear(): void;
}

export function useChecks(exercise: Exercise): Checking {
  const idle = { results: [], busy: false };
  const [state, setState] = useState<Pick<Checking, "results" | "busy" | "source">>(idle);
  const current = useRef<AbortController>(undefined);

  useEffect(() => () => current.current?.abort(), []);

  function clear(): void {
    current.current?.abort();
    setState(idle);
  }

  async function check(file: SourceFile): Promise<boolean> {
    const { source } = file;
    clear();
    current.current = new AbortController();
    const { signal } = current.current;
    const results: CheckResult[] = [];
    setState({ results, busy: true, source });
    let runner: SandboxRunner | undefined;
    try {
      const { runChecks, sandboxRunner } = await import("./inSandbox.ts");
      runner = sandboxRunner(signal);
      for await (const result of runChecks(file, exercise, runner)) {
        results.push(result);
        setState({ results, busy: results.length < exercise.checks.length, source });
      }
      return results.every(({ passed }) => passed);
    } catch (error) {
      if (signal.aborted) return false;
      clear();
      throw error;
    } finally {
      runner?.end();
    }
  }

  return { ...state, check, clear };
}
