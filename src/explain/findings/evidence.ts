import type { Effect } from "../effects.ts";
import type { Marks } from "../marks.ts";
import type { Rehearsal } from "../rehearsal.ts";
import type { Solutions } from "../solutions.ts";

/** All that is known of a run when its findings are looked for. */
export interface Evidence extends Rehearsal {
  effects: Effect[];
  marks: Marks;
  solutions: Solutions[];
  board: string | null;
  memos: string[];
  state: string[];
}
