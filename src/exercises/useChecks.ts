import { useRef, useState } from "preact/hooks";
import type { Case } from "./cases.ts";
import type { Verdict } from "./check.ts";

export interface Checker {
  verdicts: Verdict[];
  busy: boolean;
  /** The source that the verdicts are about. */
  source?: string;
  /** Resolves to whether every case passed. Rejects if the source is refused. */
  check(source: string): Promise<boolean>;
  /** Stops checking, and forgets the verdicts. */
  clear(): void;
}

export function useChecks(cases: Case[]): Checker {
  const idle = { verdicts: [], busy: false };
  const [state, setState] = useState<Pick<Checker, "verdicts" | "busy" | "source">>(idle);
  const current = useRef<AbortController>(undefined);

  function clear(): void {
    current.current?.abort();
    setState(idle);
  }

  async function check(source: string): Promise<boolean> {
    clear();
    current.current = new AbortController();
    const { signal } = current.current;
    const verdicts: Verdict[] = [];
    setState({ verdicts, busy: true, source });
    try {
      const { checkInSandbox } = await import("./inBrowser.ts");
      for await (const verdict of checkInSandbox(source, cases, signal)) {
        verdicts.push(verdict);
        setState({ verdicts, busy: verdicts.length < cases.length, source });
      }
      return verdicts.every(({ passed }) => passed);
    } catch (error) {
      if (signal.aborted) return false;
      clear();
      throw error;
    }
  }

  return { ...state, check, clear };
}
