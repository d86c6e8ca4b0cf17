import { useEffect, useRef, useState } from "preact/hooks";
import { connect } from "../../../puzzles/connect.ts";
import { inputOf } from "../../../puzzles/knight/rules.ts";
import { Client } from "../../../runtime/client.ts";
import type { View } from "../../../runtime/moment.ts";
import type { Move } from "../../../runtime/move.ts";

export const MEASURES: { heading: string; side: number; move: Move }[] = [
  { heading: "5 × 5, first tour", side: 5, move: { by: "solution" } },
  { heading: "5 × 5, whole search", side: 5, move: { to: "end" } },
  { heading: "6 × 6, first tour", side: 6, move: { by: "solution" } },
];

/** Where one search has got to. */
export interface Reading {
  marks: number;
  step: number;
  done: boolean;
}

/** One move order, with a reading for each measure begun. */
export interface Trial {
  order: string;
  readings: Reading[];
}

export interface Trials {
  /** The latest first. */
  trials: Trial[];
  running: boolean;
  fault?: string;
  run(order: string): void;
  stop(): void;
}

/** Runs the plain search with one move order after another, in the debugger's own solver. */
export function useTrials(kept: number): Trials {
  const [client] = useState(() => new Client(connect));
  const [trials, setTrials] = useState<Trial[]>([]);
  const [running, setRunning] = useState(false);
  const [fault, setFault] = useState<string>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => client.close(), [client]);

  async function measure(order: string, signal: AbortSignal): Promise<void> {
    const readings: Reading[] = [];
    const show = (): void =>
      setTrials((all) =>
        [{ order, readings }, ...all.filter((trial) => trial.order !== order)].slice(0, kept),
      );
    show();
    for (const [index, { side, move }] of MEASURES.entries()) {
      const read = ({ counters, step }: View, done = false): void => {
        readings[index] = { marks: counters.marks, step, done };
        show();
      };
      const input = inputOf({ width: side, height: side, start: { x: 0, y: 0 }, order });
      const question = { topic: "travel" as const, from: 0, move, breakpoints: [] };
      const { view } = await client.ask<"travel">(
        { program: "knight", input },
        question,
        signal,
        read,
      );
      read(view, true);
    }
  }

  function stop(): void {
    current.current?.abort();
    setRunning(false);
  }

  function run(order: string): void {
    stop();
    current.current = new AbortController();
    const { signal } = current.current;
    setRunning(true);
    setFault(undefined);
    measure(order, signal)
      .catch((error: Error) => signal.aborted || setFault(error.message))
      .then(() => signal.aborted || setRunning(false));
  }

  return { trials, running, fault, run, stop };
}
