/**
 * A stack copies into a third of the memory as lists of frames, each frame after its length. A list
 * ends with the next one. What the outer frames hold is then numbered alike however deep the stack
 * is, so checkpoints can share it.
 */
import type { SavedFrame } from "../compiled.ts";
import type { State } from "../moment.ts";

export type Packed = Omit<State, "stack"> & { stack: unknown[] };

const FRAMES_A_LIST = 8;

export function pack(state: State): Packed {
  const stack: unknown[] = [];
  let list = stack;
  state.stack.forEach((frame, depth) => {
    list.push(frame.length, ...frame);
    if ((depth + 1) % FRAMES_A_LIST !== 0) return;
    const next: unknown[] = [];
    list.push(next);
    list = next;
  });
  return { ...state, stack };
}

export function unpack(packed: Packed): State {
  const stack: SavedFrame[] = [];
  for (let list = packed.stack, at = 0; at < list.length;) {
    const head = list[at++] as number | unknown[];
    if (typeof head === "number") {
      stack.push(list.slice(at, at + head) as SavedFrame);
      at += head;
    } else [list, at] = [head, 0];
  }
  return { ...packed, stack };
}
