import type { Params } from "../debugger/puzzle.ts";
import { firstFrame } from "../puzzles/firstFrame.ts";
import type { Counters } from "../runtime/moment.ts";
import type { Move } from "../runtime/move.ts";
import { lineOf } from "./lineOf.ts";

export interface Measure {
  /** A counter, the marks in place (`level`), or how often a tagged line has run, as `@test`. */
  of: keyof Counters | "level" | `@${string}`;
  program?: string;
  params?: Params;
  /** Where to read it: at the end unless given. */
  at?: Move[];
  /** Where to count from. */
  since?: Move[];
}

/** Several sentences quote one long search. */
const frames = new Map<string, ReturnType<typeof firstFrame>>();

/** A number that the prose quotes, from a run of its program. For build time only. */
export async function measure({
  of,
  program = "knight",
  params = {},
  at = [{ to: "end" }],
  since,
}: Measure): Promise<number> {
  async function read(moves: Move[]): Promise<number> {
    const key = JSON.stringify([program, params, moves]);
    const { setup, view } = await frames.getOrInsertComputed(key, () =>
      firstFrame(program, params, moves),
    );
    if (of === "level") return view.level;
    if (of in view.counters) return view.counters[of as keyof Counters];
    return view.hits[lineOf(setup, of.slice(1))];
  }
  return (await read(at)) - (since ? await read(since) : 0);
}
