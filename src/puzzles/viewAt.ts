import type { View } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import type { Run } from "../runtime/protocol.ts";
import { Recording } from "../runtime/recording.ts";
import { loadProgram } from "./programs.ts";

/** Where some moves lead from step 0, with no worker: for first frames at build time, and tests. */
export async function viewAt(run: Run, ...moves: Move[]): Promise<View> {
  const recording = new Recording(await loadProgram(run), undefined, { guide: run.guide });
  const move: Move = { to: "route", moves };
  return recording.answer<"travel">({ topic: "travel", from: 0, move, breakpoints: [] }).view;
}
