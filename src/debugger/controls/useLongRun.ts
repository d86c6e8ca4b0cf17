import { useEffect, useState } from "preact/hooks";
import type { Session } from "../session.ts";

/**
 * Whether a run has lasted long enough to be worth showing. It also stays true for a moment after
 * the run, so that a press meant for Stop cannot land on what takes its place.
 */
export function useLongRun({ pending }: Session): boolean {
  const running = !!pending;
  const [long, setLong] = useState(false);
  useEffect(() => {
    if (running === long) return;
    const timer = setTimeout(() => setLong(running), running ? 150 : 300);
    return () => clearTimeout(timer);
  }, [running, long]);
  return long;
}
