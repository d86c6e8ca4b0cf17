import type { Params } from "../debugger/puzzle.ts";
import { firstFrame } from "../puzzles/firstFrame.ts";
import type { Move } from "../runtime/move.ts";
import type { Opening } from "./usePair.ts";

export interface Search {
  program?: string;
  params?: Params;
  at?: Move[];
}

/** For build time only: it runs the solver. */
export async function opening({ program = "knight", params = {}, at }: Search): Promise<Opening> {
  return { program, params, view: (await firstFrame(program, params, at)).view };
}
