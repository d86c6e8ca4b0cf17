import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Session } from "../debugger/session.ts";
import type { Code } from "./code.ts";
import type { Spot } from "./editor/mount.ts";
import type { Launch } from "./launch.tsx";

/** Whether the reader is editing or debugging, and what stands in the way. */
export interface Debugging {
  /** The debugger, while it is showing. */
  running?: JSX.Element;
  problem?: string;
  /** The error behind the problem. */
  cause?: Error;
  spot?: Spot;
  /** The debugger's session, or the last one's. */
  session(): Session | undefined;
  debug(code: Code, options: Pick<Launch, "start" | "bookmark">): Promise<void>;
  /** Back to the editor, on the line that the debugger was at. */
  edit(): void;
  /** Shows why code cannot be opened or run, and lights its line if it has one. */
  report(error: unknown): void;
  /** Forgets the last run and any problem, when other code is opened. */
  reset(): void;
  dismiss(): void;
}

export function useDebugging(): Debugging {
  const [state, setState] = useState<Pick<Debugging, "running" | "problem" | "cause" | "spot">>({});
  const last = useRef<Session>(undefined);

  return {
    ...state,
    session: () => last.current,
    async debug(code, options): Promise<void> {
      const { launch } = await import("./launch.tsx");
      const onSession = (session: Session): void => {
        last.current = session;
      };
      setState({ running: await launch(code, { ...options, last: last.current, onSession }) });
    },
    edit(): void {
      const { outcome, stack = [] } = last.current?.view ?? {};
      const faulty = outcome !== undefined && outcome.kind !== "returned";
      setState({
        spot: faulty ? { line: outcome.line, faulty } : { line: stack[0]?.stop.line ?? 1 },
      });
    },
    report(error): void {
      const cause = error as Error & { line?: number };
      const { message, line } = cause;
      const problem = line ? `Line ${line}: ${message}` : message;
      if (line) setState({ problem, cause, spot: { line, faulty: true } });
      else setState(({ running }) => ({ running, problem, cause }));
    },
    reset(): void {
      last.current = undefined;
      setState({});
    },
    dismiss: () => setState((now) => (now.problem ? { ...now, problem: undefined } : now)),
  };
}
