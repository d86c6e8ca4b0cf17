import type { Params, Square } from "../../../debugger/puzzle.ts";
import { callOf } from "../../../puzzles/knight/state.ts";
import { type Call, callTree, reached } from "./calls.ts";

/** A mark, and the marks that were made on top of it. */
export interface Mark {
  path: Square[];
  tour: boolean;
  children: Mark[];
}

function grow(call: Call): Mark {
  return {
    path: call.views[0].stack
      .map(callOf)
      .map(({ x, y }) => ({ x, y }))
      .reverse(),
    tour: reached(call, "solution") !== undefined,
    children: call.children.filter((child) => reached(child, "mark")).map(grow),
  };
}

/** The search tree of one of the knight's programs, from its nth mark down. */
export async function knightTree(program: string, params: Params, nth = 1): Promise<Mark> {
  return grow(await callTree(program, params, [{ to: "mark", nth }]));
}

export function marksIn(mark: Mark): Mark[] {
  return [mark, ...mark.children.flatMap(marksIn)];
}
