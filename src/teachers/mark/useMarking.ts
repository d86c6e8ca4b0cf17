import { useEffect, useState } from "preact/hooks";
import type { Exercise } from "../../exercises/schema.ts";
import type { Entry } from "./collect.ts";
import type { Mark } from "./mark.ts";
import type { Row } from "./row.ts";

export interface Marking {
  rows: Row[];
  /** How many rows have their marks. */
  done: number;
  stopped: boolean;
  problem?: string;
  add(files: File[]): void;
  setStopped(stopped: boolean): void;
  clear(): void;
}

/** Hand-ins that are marked at once. Two at least, so that one that loops holds up no other. */
const LANES = 2;
const DRAW_MS = 700;

const keyOf = ({ path, code, problem }: Entry): string => JSON.stringify([path, code, problem]);

/** Marks every hand-in against the exercise, and all of them again if that changes. */
export function useMarking(exercise: Exercise | undefined): Marking {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [marked, setMarked] = useState({ exercise, marks: new Map<Entry, Mark>() });
  const [stopped, setStopped] = useState(false);
  const [problem, setProblem] = useState<string>();
  const marks = marked.exercise === exercise ? marked.marks : new Map<Entry, Mark>();

  async function lane(queue: Entry[], against: Exercise, signal: AbortSignal): Promise<void> {
    const [{ mark }, { sandboxRunner }] = await Promise.all([
      import("./mark.ts"),
      import("../../exercises/inSandbox.ts"),
    ]);
    const runner = sandboxRunner(signal);
    const show = (): void => setMarked({ exercise: against, marks });
    // Drawing the table after every hand-in would cost more than marking it.
    const timer = setInterval(show, DRAW_MS);
    try {
      for (let entry = queue.shift(); entry; entry = queue.shift()) {
        const result = await mark(entry, against, runner);
        signal.throwIfAborted();
        marks.set(entry, result);
        runner.nextAuthor();
      }
      show();
    } finally {
      clearInterval(timer);
      runner.end();
    }
  }

  useEffect(() => {
    if (!exercise || stopped) return;
    const control = new AbortController();
    const queue = entries.filter((entry) => !marks.has(entry));
    for (const _ of queue.slice(0, LANES)) {
      lane(queue, exercise, control.signal).catch(({ message }: Error) => {
        if (control.signal.aborted) return;
        setProblem(`Marking stopped. ${message}`);
        setStopped(true);
      });
    }
    return () => control.abort();
  }, [entries, exercise, stopped]);

  async function add(files: File[]): Promise<void> {
    const added = await (await import("./collect.ts")).collect(files);
    setEntries((old) => {
      // The same file dropped again is the same hand-in.
      const known = new Set(old.map(keyOf));
      const all = [...old, ...added.filter((entry) => !known.has(keyOf(entry)))];
      return all.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    });
    setProblem(undefined);
    setStopped(false);
  }

  const rows = entries.map((entry): Row => ({ ...entry, mark: marks.get(entry) }));
  return {
    ...{ rows, stopped, problem, setStopped },
    done: rows.filter(({ mark }) => mark).length,
    add: (files) => add(files).catch(({ message }: Error) => setProblem(message)),
    clear(): void {
      setEntries([]);
      setProblem(undefined);
    },
  };
}
